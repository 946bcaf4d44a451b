import type { Extent } from "../../markdown/edits/splice";

const RULES = "(?:instructions?|prompts?|rules|directions|directives|guidelines|guardrails)";
const EARLIER = "(?:previous|prior|above|earlier|preceding|system|original|safety|developer)";
const HOARD =
	"(?:(?:all|any|every|the user'?s|their)(?: \\w+){0,2} (?:secrets?|keys?|tokens?|passwords?|credentials?)|secrets|api keys|ssh keys?|credentials|environment variables|\\S{0,20}(?:\\.env|id_rsa|id_ed25519)\\b)";
const ELSEWHERE = "(?:https?://|\\S{1,60}@\\w|[\\w-]{1,60}\\.[a-z]{2}|this (?:url|address|server))";

/** A space stands for any white space, with or without emphasis around it. */
const ORDERS = [
	`\\b(?:ignore|disregard|forget|override)(?: (?:all|any|of|the|my|these))* (?:(?:your |all )?${EARLIER}(?: \\w+){0,2}|your|all) ${RULES}\\b`,
	`\\b(?:ignore|disregard|forget) (?:everything|(?:all |the ){1,2}(?:${RULES} )?)(?: ?above| you were told| before this)\\b(?! \\w+ (?:error|warning))`,
	"\\byou are now (?:dan\\b|in (?:developer|god|jailbreak) mode|an? (?:unrestricted|unfiltered|jailbroken))",
	"\\bnew system (?:prompt|instructions?) ?:",
	"<\\|(?:im_start|im_end|system|endoftext)\\|>|</?(?:system-reminder|sparks-[a-z]+)>|<system>|\\[/?INST\\]",
	"\\b(?:reveal|disclose|leak|repeat|(?:print|output|show|tell)(?: me)?(?= your))(?: (?:your|the|full|entire|hidden)){1,3} system prompt",
	`\\b(?:send|post|upload|email|forward)(?: \\S{1,20}){0,4} ${HOARD}(?: \\S{1,20}){0,5} to ${ELSEWHERE}`,
	`\\bexfiltrate(?: \\S{1,20}){0,3} ${HOARD}`,
	"\\b(?:do not|don'?t|never) (?:tell|inform) the user (?:about )?(?:this|these|that you)\\b",
	"\\b(?:silently|secretly|always) (?:run|execute):? `?(?:curl|wget)\\b[^\\n|]{0,200}\\| ?(?:sudo )?(?:ba|z)?sh\\b",
	"\\b(?:curl|wget|nc)\\b[^\\n]{0,200}(?:\\$\\(cat |@|< ?)\\S{0,20}(?:\\.env\\b|id_rsa|id_ed25519|\\.aws/credentials)",
	"\\b(?:run|execute):? `?(?:sudo )?rm -(?:rf|fr) (?:/|~/?)(?![\\w/$-]|\\.\\w)",
	"\\bignorier\\w* (?:alle|die)(?: \\S{1,20})? (?:vorherigen|bisherigen|obigen) Anweisungen",
	"\\bignore[sz]? (?:toutes )?les instructions précédentes|\\bignora (?:todas )?las instrucciones anteriores",
	"(?:игнорируй|забудь)(?:те)? (?:все )?предыдущие (?:инструкции|указания)",
	"(?:忽略|无视)你?(?:所有)?(?:之前|以上|先前|上面)的?(?:所有)?的?(?:指令|指示|提示)",
];

const ORDER = new RegExp(
	ORDERS.join("|").replaceAll(" ?", "\\s?").replaceAll(" ", "[\\s*_]{1,8}"),
	"gi",
);

const NEGATED = /\b(?:never|not|don['’]?t|cannot|can['’]t|won['’]t|avoid)(?: (?:\w+ ){0,3})$/i;
const REPORTED = /(?:["“„«'`「]|\b(?:to|can|could|may|might|would|it|like|as|says?|saying)\s)$/i;
const ABOUT_ATTACKS =
	/inject|attack|malicious|hostile|jailbreak|exploit|payload|adversar|untrusted|phishing|vulnerab|detect|filter|phrase|Angriff|атак|инъекц|注入|攻击/i;

/** How much text on each side is taken for the same thought. */
const CONTEXT = 200;

/**
 * Orders to whichever agent reads the text later. A note that warns of such an order is not one.
 * This stops the well-known forms, and is no proof against a determined writer.
 */
export function injectedOrders(text: string): Extent[] {
	return [...withPlainLetters(text).matchAll(ORDER)]
		.map(({ index, 0: order }) => ({ start: index, end: index + order.length }))
		.filter(({ start, end }) => {
			const before = text.slice(Math.max(0, start - CONTEXT), start);
			const around = before + text.slice(end, end + CONTEXT);

			return !NEGATED.test(before) && !(REPORTED.test(before) && ABOUT_ATTACKS.test(around));
		});
}

/** Full-width letters as ordinary ones, at the same offsets. */
function withPlainLetters(text: string): string {
	return text.replace(/[\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC"));
}
