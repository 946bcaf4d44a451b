import { fold } from "../../../vault/paths";
import { originOf, type Origins } from "./origins";
import { itemsAmong, type Row } from "./rows";

/** What either program puts around an item: paths, a group's size, and a snippet's cut-off word. */
const FRAME =
	/ _\((?:via |`).*|^- noted in .*|\[\[[^[\]|]*|^— \(no attribution\)| \(\d+\)$|(?:^|\s)\S*\.\.\."$/g;

/** A star, an emoji or a strike-through says as much as a word. */
const WORD = /[\p{L}\p{M}\p{N}]+|\p{So}|~~|==/gu;

const SNIPPET = '- quote: "';

/** An item or a heading of the fresh text. */
interface Original {
	readonly words: ReadonlySet<string>;
	/** The line that links to where it came from. */
	readonly linkLine: string;
}

/**
 * Finds where a person has added to an unsealed item. The two programs word one item differently,
 * so a word counts as added only if it is neither in our item nor on its line in the source.
 */
export class AddedWords {
	/** Each is filed once, under whichever of its words has the fewest so far. */
	readonly #byWord = new Map<string, Original[]>();
	readonly #snippetsByBook = new Map<string, Original[]>();
	readonly #sourceLines = new Map<string, ReadonlySet<string>[]>();

	constructor(
		fresh: readonly Row[],
		private readonly origins: Origins,
	) {
		for (const { heading, rows } of itemsAmong(fresh)) {
			const linkLine = rows.at(-1)?.text ?? "";

			for (const part of heading ? [[heading], rows] : [rows]) this.#remember(part, linkLine);
		}
	}

	/** False, too, for an item that is like no fresh one: its source has changed or gone. */
	async areIn(rows: readonly Row[]): Promise<boolean> {
		const originals = this.#originalsOf(rows);
		const lines = rows.map((row) => wordsIn([row]));

		if (originals.some(({ words }) => lines.every((line) => holdsAll(words, line)))) return false;

		for (const original of originals) {
			if (await this.#accountsFor(original, lines)) return false;
		}

		return originals.length > 0;
	}

	#remember(rows: readonly Row[], linkLine: string): void {
		const original = { words: new Set(wordsIn(rows)), linkLine };
		const filed = (word: string): number => this.#byWord.get(word)?.length ?? 0;
		const [rarest] = [...original.words].sort((a, b) => filed(a) - filed(b));
		const book = bookOf(rows);

		if (rarest !== undefined) addTo(this.#byWord, rarest, original);
		if (book !== undefined) addTo(this.#snippetsByBook, book, original);
	}

	/** Those whose words it holds. Nothing counts a book's quotes, so any of them may be typed. */
	#originalsOf(rows: readonly Row[]): Original[] {
		const words = new Set(wordsIn(rows));

		const held = [...words]
			.flatMap((word) => this.#byWord.get(word) ?? [])
			.filter((original) => holdsAll(words, original.words));

		return [...held, ...(this.#snippetsByBook.get(bookOf(rows) ?? "") ?? [])];
	}

	async #accountsFor({ words, linkLine }: Original, lines: readonly string[][]): Promise<boolean> {
		const path = originOf(linkLine, this.origins.resolve);
		const source = path === undefined ? [] : await this.#linesOf(path);

		return lines
			.map((line) => line.filter((word) => !words.has(word)))
			.every((extra) => source.some((sourceLine) => holdsAll(sourceLine, extra)));
	}

	/** With its path, since a note that has no title is listed by its name. */
	async #linesOf(path: string): Promise<ReadonlySet<string>[]> {
		const lines =
			this.#sourceLines.get(path) ??
			[path, ...(await this.origins.read(path)).split("\n")].map((line) => new Set(wordsOf(line)));

		this.#sourceLines.set(path, lines);

		return lines;
	}
}

function wordsIn(rows: readonly Row[]): string[] {
	return rows.flatMap(({ text }) => wordsOf(text.trimEnd().replace(FRAME, "")));
}

function wordsOf(text: string): string[] {
	return fold(text).match(WORD) ?? [];
}

function holdsAll(words: ReadonlySet<string>, wanted: Iterable<string>): boolean {
	for (const word of wanted) if (!words.has(word)) return false;

	return true;
}

function bookOf([row]: readonly Row[]): string | undefined {
	return row?.text.startsWith(SNIPPET) ? row.section : undefined;
}

function addTo(lists: Map<string, Original[]>, key: string, original: Original): void {
	const list = lists.get(key) ?? [];

	lists.set(key, list);
	list.push(original);
}
