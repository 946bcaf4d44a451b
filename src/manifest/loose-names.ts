import { distance } from "fastest-levenshtein";

/** `+` and `#` stay, since `C`, `C++` and `C#` are three things. */
const SEPARATORS = /[^\p{L}\p{N}\p{M}+#]+/gu;
const BETWEEN_DIGITS = /(\d) (?=\d)/g;

/** Only the marks of European scripts. Those of Hindi or Japanese make another letter. */
const ACCENTS = /[\u0300-\u036f]/g;

const ATTACHMENT = /\.(?:png|jpe?g|gif|webp|svg|avif|pdf|mp[34]|m4a|wav|mov|webm|canvas|base)$/i;

/** Most names are so, and take a shorter way to the same form. */
const PLAIN = /^[a-z -]*\d*$/;
const PLURAL = /(?:ies|(?:[cs]h|ss|x)es|[^s]s)$/;

/** A number, a short word or an ideograph tells two things apart, as in `GPT-4` and `Henry VII`. */
const TELLING_WORD = /^.{1,3}$|[\p{N}\p{Script=Han}+#]/u;

const SHORTEST_PLURAL = 4;
const SHORTEST_WITH_TYPO = 5;

/** The form in which names are equal if only case, spaces and punctuation set them apart. */
export function lettersOf(name: string): string {
	return wordsOf(name.toLowerCase().normalize()).replace(BETWEEN_DIGITS, "$1.").replaceAll(" ", "");
}

/** Whether this names a picture, a PDF or another file that Obsidian shows and is not a note. */
export function isAttachmentName(name: string): boolean {
	return ATTACHMENT.test(name);
}

function looseForm(name: string): string {
	const letters = PLAIN.test(name)
		? name.replace(/[ -]/g, "")
		: lettersOf(withoutAccents(name.replace(ATTACHMENT, "")));

	return letters.length >= SHORTEST_PLURAL && letters.endsWith("s")
		? letters.replace(PLURAL, singularOf)
		: letters;
}

export interface LooseName {
	/** In lower case. */
	readonly name: string;
	/** As `lettersOf` gives it, and without accents, a plural's ending or an attachment's. */
	readonly form: string;
}

export function looseName(name: string): LooseName {
	return { name, form: looseForm(name) };
}

/** Whether two names have one loose form, or forms that are a slip of the finger apart. */
export function areNear(a: LooseName, b: LooseName): boolean {
	if (a.form === b.form) return a.form !== "";

	return (
		Math.abs(a.form.length - b.form.length) <= 1 &&
		Math.max(a.form.length, b.form.length) >= SHORTEST_WITH_TYPO &&
		(distance(a.form, b.form) === 1 || areSwapped(a.form, b.form)) &&
		tellingWords(a.name) === tellingWords(b.name)
	);
}

function areSwapped(a: string, b: string): boolean {
	let at = 0;

	while (a[at] === b[at]) at++;

	return a === b.slice(0, at) + b.charAt(at + 1) + b.charAt(at) + b.slice(at + 2);
}

function tellingWords(name: string): string {
	return wordsOf(withoutAccents(name.replace(ATTACHMENT, "")))
		.split(" ")
		.filter((word) => TELLING_WORD.test(word))
		.join(" ");
}

function wordsOf(name: string): string {
	return name.replace(SEPARATORS, " ").trim();
}

function withoutAccents(name: string): string {
	return name.normalize("NFKD").replace(ACCENTS, "").replaceAll("ß", "ss");
}

function singularOf(ending: string): string {
	if (ending === "ies") return "y";

	return ending.slice(0, ending.length > 2 ? -"es".length : -"s".length);
}
