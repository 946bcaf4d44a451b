import { maskOf } from "./mask";
import { wordsOf } from "./scripts";

/** Any of these as a whole word. `\b` knows only ASCII. */
function anyWord(list: string): string {
	return `(?:^|\\P{L})(?:${list.trim().split(/\s+/).join("|")})(?!\\p{L})`;
}

const SPEECH_WORD = anyWord(
	`says? said writes? wrote written states? stated notes noted argue[sd] claim(?:s|ed) reports? reported
	explain(?:s|ed) conclude[sd] observe[sd] warn(?:s|ed) adds added told tells reads recall(?:s|ed)
	declare[sd] insist(?:s|ed) admit(?:s|ted) remark(?:s|ed) announce[sd] replied asks asked finds found
	describe[sd] according puts?\\sit call(?:s|ed)\\s(?:it|this|them) words quot(?:e[sd]?|ing|ation)
	verbatim excerpt
	sagte? schreibt schrieb laut heißt\\ses zitat wörtlich wortlaut betonte? erklärte? lautet
	(?:на)?писал[аи]? пиш[еу]т сказал[аи]? говори(?:т|л[аи]?) словам цитата отме[чт]\\p{L}+ заяв\\p{L}+
	утвержда\\p{L}+ призна[ёе]т гласит согласно
	dit écrit selon déclare citation dice dijo escrib(?:e|ió) según afirm[aó] disse scrive escreveu`,
);

/** These are parts of many other words, so they count only with a colon or a comma after them. */
const UNSPACED_SPEECH =
	"(?:说|說|写道|寫道|指出|表示|认为|認為|提到|强调|強調|原文|原话|引用|称)[:：，][*_]*$|(?:说|写道)$";

const SPEECH = new RegExp(`${SPEECH_WORD}|${UNSPACED_SPEECH}`, "iu");
const SPEECH_AFTER = /^[\s*_,]*(?:と(?:述べ|言|書|語)|(?:[—–] )?(?:\S{1,30} ){0,3}\S{1,30})/;

/** Among how many words before the opening mark the cue stands, with a colon or comma and without. */
const ANNOUNCING_REACH = 8;
const RUNNING_REACH = 4;

/** These speak for the whole of their sentence. */
const ACCORDING_TO = new RegExp(anyWord("according\\sto laut словам selon según"), "iu");

/** What follows an article is a term, whoever uses it. */
const ARTICLE = /(?:^|\s)(?:an?|the|eine?[nmr]?|une?)$/i;

const KIND_OF_NAME = anyWord(
	`titled entitled called named dubbed known\\sas book essay article paper post talk chapter section
	series term word phrase label buch artikel aufsatz kapitel titel begriff sogenannte[nrs]?
	книг\\p{L}* стать\\p{L}+ эссе глав\\p{L}+ серии роман\\p{L}* раздел\\p{L}* термин\\p{L}* называем\\p{L}+
	livre intitulée? libro artículo titulad[oa]`,
);

const EXAMPLE = anyWord("e\\.g such\\sas like example instance beispiel z\\.\\s?b например");

const NAMING = new RegExp(
	`(?:${KIND_OF_NAME}|论文|文章|题为|名为|称为|所谓)[\\s*_]*$|(?:${EXAMPLE}|例如|比如)[\\s*_.,:，：]*$`,
	"iu",
);

/** As in "Source:", at the start of a line or inside brackets. */
const SOURCE_LABEL =
	/^[\s*_([（-]*(?:sources?|src|from|via|see|cf\.|refs?|references?|quellen?|источники?|fuentes?|fontes?|来源|來源|出处|出典)[\s*_]*[:：][\s*_]*/iu;

/** Those that a title leaves in lower case. */
const SMALL_WORD = /^(?:\p{Ll}{1,3}|from|with|into|over|through|about|between|versus|without)$/u;

/** Whether these words say that someone said or wrote what comes next. */
export function introducesSpeech(before: string): boolean {
	// A cue before another quotation belongs to that one.
	const own =
		maskOf(before.slice(-400))
			.split(/["”»」]/)
			.at(-1)
			?.trim() ?? "";
	const reach = /[:,：，][\s*_]{0,8}$/.test(own) ? ANNOUNCING_REACH : RUNNING_REACH;
	const hasCue = ACCORDING_TO.test(own) || SPEECH.test(own.split(/\s+/).slice(-reach).join(" "));

	return hasCue && !ARTICLE.test(own);
}

/** As in `"…," she said`. */
export function reportsSpeech(after: string): boolean {
	const clause = SPEECH_AFTER.exec(maskOf(after.slice(0, 400)))?.[0] ?? "";

	return clause.includes("と") || SPEECH.test(clause.split(/["“„«.;]/, 1)[0] ?? "");
}

/** Whether this is a sum, a comparison or a chain of steps, and not something that anyone said. */
export function isSchematic(plain: string): boolean {
	return /[→⇒≈↔]| [=+<>×] /.test(plain);
}

/** Whether these words say that what comes next is the name of something, or only an example. */
export function endsInNamingCue(text: string): boolean {
	return NAMING.test(text.slice(-40));
}

/** What follows the label, or undefined if the text opens with none. */
export function afterSourceLabel(text: string): string | undefined {
	const label = SOURCE_LABEL.exec(text.slice(0, 60));

	return label ? text.slice(label[0].length) : undefined;
}

export function isTitleCase(plain: string): boolean {
	const words = wordsOf(plain.replace(/[-'’]\p{Ll}+/gu, "")).filter((word) => !/^\d/.test(word));
	const large = words.filter((word) => !SMALL_WORD.test(word));

	// German has short verbs and capital nouns, so a sentence can pass for a title but for its stop.
	const isMostlyLarge = large.length >= 2 && large.length * 2 >= words.length;

	return isMostlyLarge && large.every((word) => /\p{Lu}/u.test(word));
}
