// The ways of asking for something to be remembered, in English, German, French, Spanish,
// Portuguese, Italian, Dutch, Russian, Chinese, Japanese and Korean.

const POLITE = [
	"please|pls|also|and|but|so|oh|ok(?:ay)?|just|hey|btw|by the way|one more thing|important|note|thanks",
	"(?:i|we) (?:want|need|would like) you to|i'd like you to|you (?:should|must)",
	"bitte|und|s'il (?:te|vous) pla[iî]t|et|por favor|y|e|per favore|en|пожалуйста|и|а ещ[её]|还有|另外",
];

const STANDING = "always|never|every|each|whenever";

/** What is to be kept comes after these. */
const REMEMBER = [
	`/?remember(?= to .{0,200}\\b(?:${STANDING})\\b) to`,
	"/?remember(?! (?:to|when|how|what|why|where|who|me|the time|that time)\\b)",
	"memori[sz]e|(?:keep|bear)(?: this| that)? in mind|(?:don't|do not|never) forget(?! (?:to|about|the)\\b)",
	"(?:save|add|commit|store)(?: this| that)? (?:to|in) (?:your )?memory|make a note(?= that|:)",
	"for future reference|note for (?:the future|later|next time)",
	"merke? dir(?: bitte)?|merken sie sich|denke? (?:bitte |immer )?daran(?=, dass|:)|vergiss nicht(?=, dass|:)",
	"(?:souviens|rappelle)[- ]toi|(?:souvenez|rappelez)[- ]vous|retiens|retenez|n'oublie[sz]? (?:pas|jamais)(?= qu| ?:)|garde en tête",
	"recuerd[ae]|acuérdate(?: de)?|no olvides(?= que|:)|ten en cuenta",
	"lembr[ae](?:-se)?(?: de)?(?= que|:)|não (?:se )?esqueça(?: de)?(?= que|:)",
	"ricorda(?:ti)?(?= che|:)|tieni a mente|non dimenticare(?= che|:)",
	"onthoud|запомни(?:те)?|име(?:й|йте) в виду|не забывай(?:те)?(?=, что|:)",
];

const FROM_NOW_ON = [
	"from now on|from here on(?: out)?",
	"ab jetzt|ab sofort|von (?:nun|jetzt) an|désormais|dorénavant|à partir de maintenant",
	"a partir de ahora|de ahora en adelante|a partir de agora|de agora em diante|d'ora in (?:poi|avanti)",
	"vanaf nu|voortaan|отныне|впредь",
];

/** Only an order makes these a rule: "it always fails" and "never mind" are not. */
const ORDERS =
	"use|run|ask|prefer|write|add|commit|push|answer|reply|respond|check|keep|include|put|call|make|show|tell|explain|test|format|delete|edit|touch|change|modify|merge|deploy|create|start|follow|update|mention|give|sign|skip|store|log|squash|rebase|force[- ]push|hard-?code|install|import|name|sort|speak|cite";
const LATER = "going forward|moving forward|in (?:the )?future";

const THAT =
	"that|this|the following|these|dass|das|que|ceci|cela|ça|esto|eso|isso|che|dat|dit|что|это";
const FOR_LATER = "for (?:the future|future sessions|next time|later|me)";

const WORD_END = "(?![\\p{L}\\p{N}_(=-]|\\.\\p{L})";
const OPENING = `(?:^|[,;] (?=and |but |please )|; | [-–—] )\\s?[¡*]{0,2}(?:(?:${POLITE.join("|")})[,:!，]? ?){0,4}`;

const pattern = (source: string): RegExp => new RegExp(source.replaceAll("'", "['’]"), "iu");

/** Each matches all of a sentence that comes before the thing to keep. */
export const LEADS = [
	`${OPENING}(?:(?:can|could|will|would) you (?:please )?)?(?:always )?(?:${REMEMBER.join("|")})${WORD_END}(?:,? (?:${THAT})${WORD_END}| qu')?(?: ${FOR_LATER})?`,
	`${OPENING}(?:${FROM_NOW_ON.join("|")})${WORD_END}`,
	`${OPENING}(?:${LATER}),? (?:please )?(?=(?:always|never|don't|do not|${ORDERS}) )`,
	`${OPENING}(?=(?:always|never) (?:${ORDERS}) )`,
	`${OPENING}(?:[请請]?你?(?:帮我)?[记記]住(?![了的])|从现在(?:开始|起)|從現在(?:開始|起)|(?:以后|今后)(?=[都请，])|(?:覚えておいて|覚えて)(?:ください)?(?=[:：、])|今後は|これからは|기억해(?: ?줘| ?주세요)?(?=[:,])|앞으로는)`,
].map(pattern);

/** Each matches all of a sentence that comes after the thing to keep. A group is that thing. */
export const ENDINGS = [
	`(?:[,;]| [-–—]) (?:so |please )?(?:remember (?:that|this)|keep (?:that|this) in mind)(?: ${FOR_LATER})?(?:,? please)?[.!]?$`,
	`^((?:please )?(?:always|never|don't|do not|only|${ORDERS}) .{1,500}) (?:from now on|going forward)[.!]?$`,
	"(?:ということを|ことを|を|と)?覚えて(?:おいて)?(?:ください|ね)?[。！]?$",
	" ?기억해(?: ?줘| ?주세요| ?둬)?[.!]?$",
].map(pattern);

/** The one kind of question that asks for something. */
export const POLITE_QUESTION = pattern(
	"\\b(?:can|could|will|would) you (?:please )?(?:remember that|keep in mind)",
);
