// Draws quotations from real text. It reads Markdown with markdown-it, and shares no code with src/.
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: true });

const NEGATION = /^(?:not?|never|nicht|kein.*|н[еи]|нет)$|[不没未非无]/;

export const LANGUAGES = {
	English: {
		wiki: "hyperv0id",
		folder: "raw",
		letters: /[a-z ]/gi,
		marks: ['""', "“”", "‘’"],
		says: "The paper says: ",
		not: "not",
		fillers: ["always", "large", "noise", "seven"],
	},
	Russian: {
		wiki: "21ideas",
		folder: "raw",
		letters: /[а-яё ]/gi,
		marks: ["«»", '""', "„“"],
		says: "Автор пишет: ",
		not: "не",
		fillers: ["всегда", "деньги", "новый", "семь"],
	},
	German: {
		wiki: "steuerrecht",
		folder: "archive",
		letters: /[a-zäöüß ]/gi,
		marks: ["„“", "»«", '""'],
		says: "Im Gesetz heißt es: ",
		not: "nicht",
		fillers: ["stets", "Steuer", "neuen", "sieben"],
	},
	Chinese: {
		wiki: "hyperv0id",
		folder: "",
		letters: /\p{sc=Han}/gu,
		marks: ["“”", "「」", '""'],
		says: "作者写道：",
		not: "不",
		fillers: ["总是", "噪声", "全新", "七"],
	},
};

type Language = (typeof LANGUAGES)["English"];
type Random = ReturnType<typeof seeded>;

export function seeded(seed: number) {
	const next = () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
	const below = (limit: number) => Math.floor(next() * limit);

	return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}

const isChinese = ({ not }: Language) => not === "不";
const wordsOf = (text: string, language: Language) =>
	isChinese(language) ? text.match(/\p{sc=Han}{1,2}|[^\p{sc=Han}]+/gu) : text.split(" ");
const joined = (words: string[], language: Language) => words.join(isChinese(language) ? "" : " ");

/** The sentences of a source as a reader sees them, if they are mostly in the language. */
export function sentencesOf({ path, text }, language: Language): string[] {
	const paragraphs = path.endsWith(".json")
		? JSON.parse(text).paragraphen.map(({ inhalt }) => inhalt.replace(/^\d+\n/gm, ""))
		: rendered(text.replace(/^---\n.*?\n---\n/s, ""));

	return paragraphs
		.map((each) => each.replace(/(\p{Ll})-\n(\p{Ll})/gu, "$1$2").replace(/\s+/g, " "))
		.flatMap((each) => each.split(/(?<=[\p{Ll})]{3}[.!?]) (?=\p{Lu})|(?<=[。！？])/u))
		.map((each) => each.trim())
		.filter((each) => each.length <= 400 && wordsOf(each, language)?.length >= 8)
		.filter((each) => each.match(language.letters)?.length > each.length * 0.7);
}

function rendered(text: string): string[] {
	const visible = ({ type, content }) => {
		if (type === "softbreak" || type === "hardbreak" || /^<br/.test(content)) return "\n";

		return type === "text" || type === "code_inline" ? content : "";
	};

	return markdown
		.parse(text.replace(/\[\^[^\]]*\]:?/g, ""), {})
		.filter(({ type }) => type === "inline")
		.map(({ children }) => children.map(visible).join(""))
		.map((each) => each.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1"))
		.map((each) => each.replace(/\{\{.*?\}\}/g, ""));
}

/** The same words, with three changes of the kinds that someone who quotes them makes. */
export function reformatted(sentence: string, language: Language, random: Random): string {
	const words = wordsOf(sentence, language);
	const plain = words.flatMap((word, at) => (/^\p{L}+$/u.test(word) ? [at] : []));
	// To leave out a negation would not be a matter of format.
	const inner = plain.filter((at) => at > 1 && at < words.length - 2 && !NEGATION.test(words[at]));
	const onWord = (change) => () => {
		const [at] = inner.splice(random.below(inner.length), 1);

		if (at !== undefined) words[at] = change(words[at]);
	};
	const onAll = (change) => () => words.forEach((word, at) => (words[at] = change(word, at)));

	const changes = [
		onWord((word) => `**${word}**`),
		onWord((word) => `_${word}_`),
		onWord((word) => `[[Some page|${word}]]`),
		onWord((word) => `[${word}](https://example.org/a_(b))`),
		onWord((word) => `\n${word}`),
		onWord((word) => `${word}&nbsp;`),
		onWord((word) => `${word} [sic]`),
		onWord(() => `[${language.fillers[1]}]`),
		onWord(() => random.pick(["…", "...", "[…]"])),
		onAll((word) => word.replace(/[“”„«»]/g, '"').replace(/’/g, "'")),
		onAll((word) => word.replace(/[—–]/g, random.pick(["-", "--", "–"]))),
		onAll((word, at) => (at > 0 ? word : word.replace(/^\p{Lu}/u, (first) => first.toLowerCase()))),
		onAll((word, at) => (at < words.length - 1 ? word : word.replace(/[.!?。]$/, ""))),
		onAll((word, at) => (at < (plain[1] ?? 0) && plain[1] < 3 ? "" : word)),
	];

	for (let round = 0; round < 3; round++) random.pick(changes)();

	return joined(words, language).trim();
}

/** With one word or number replaced, or one negation dropped or added. */
export function changed(sentence: string, language: Language, random: Random): string {
	const words = wordsOf(sentence, language);
	const where = (test) => words.flatMap((word, at) => (test(word, at) ? [at] : []));
	const isInner = (at) => at > 0 && at < words.length - 1;
	const { not, fillers } = language;

	const changes = [
		[
			where((word) => /^\p{L}+$/u.test(word)),
			(word) => random.pick(fillers.filter((each) => each !== word)),
		],
		[
			where((word) => /\d/.test(word)),
			(word) =>
				word.replace(/\d+/, (digits) => random.pick([`${digits}0`, `${Number(digits) + 1}`])),
		],
		[
			where((word, at) => isInner(at) && (isChinese(language) ? word.includes(not) : word === not)),
			(word) => word.replace(not, ""),
		],
		[where((_, at) => isInner(at)), (word) => joined([not, word], language)],
	] as const;

	const [places, change] = random.pick(changes.filter(([places]) => places.length > 0));
	const at = random.pick(places);

	return joined(words.with(at, change(words[at])), language);
}

/** A page that quotes the words, inline or in a block. */
export function presented(words: string, { marks, says }: Language, random: Random): string {
	// Chinese has no spaces to tell one pair of straight marks from another inside it.
	const isAmbiguous = (pair) => pair === '""' && /\p{sc=Han}/u.test(words) && /["“”]/.test(words);
	const [open, close] = random.pick(marks.filter((pair) => !isAmbiguous(pair)));
	const block = words.replaceAll("\n", "\n> ");

	return random.pick([
		`${says}${open}${words}${close} ([[source]])`,
		`${says}*${open}${words}${close}*[^1]\n\n[^1]: [[source]]`,
		`${says}\n\n> ${block}`,
		`> ${open}${block}${close}\n> — [[source]]`,
	]);
}
