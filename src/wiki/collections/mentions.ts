import { findUrls, urlKey } from "../../markdown/urls";
import { fold } from "../../vault/paths";
import type { Signs } from "./collection";

/** Punctuation and "by" end a phrase. An apostrophe or a hyphen inside a word does not. */
const PHRASE_END = /[^\p{L}\p{M}\p{N} \t'’+#-]| by | -+ /u;
const WORD = /[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}+#]*/gu;

/** So many words in a row are the same thing, even in the middle of a sentence. */
const UNMISTAKABLE_WORDS = 4;

/**
 * What a text speaks of. A short name counts only as a phrase of its own, so that a list with
 * "Dune Messiah" still lacks "Dune". To list a thing twice does less harm than to leave it out.
 */
export class Mentions {
	readonly #phrases: ReadonlySet<string>;
	readonly #words: string;
	readonly #urls: ReadonlySet<string>;

	constructor(
		text: string,
		private readonly linkedFiles: ReadonlySet<string> = new Set(),
	) {
		this.#phrases = new Set(phrasesOf(text));
		this.#words = ` ${wordsOf(text)} `;
		this.#urls = new Set(findUrls(text).map(({ url }) => urlKey(url)));
	}

	has({ names = [], url, file }: Signs): boolean {
		return (
			(file !== undefined && this.linkedFiles.has(file)) ||
			(url !== undefined && this.#urls.has(urlKey(url))) ||
			names.some((name) => this.#hasName(name))
		);
	}

	#hasName(name: string): boolean {
		const phrases = phrasesOf(name);
		const words = wordsOf(name);

		if (phrases.length > 0 && phrases.every((phrase) => this.#phrases.has(phrase))) return true;

		return words.split(" ").length >= UNMISTAKABLE_WORDS && this.#words.includes(` ${words} `);
	}
}

/** In lower case, with one space between them and no punctuation. */
export function wordsOf(text: string): string {
	return fold(text).match(WORD)?.join(" ") ?? "";
}

function phrasesOf(text: string): string[] {
	return text.split(PHRASE_END).map(wordsOf).filter(Boolean);
}
