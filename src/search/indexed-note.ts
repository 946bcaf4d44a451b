import { passagesOf, type Passage } from "./passages";
import { GAP, type Vocabulary } from "./vocabulary";
import { eachWord } from "./words";

export const SCOPES = ["pages", "sources", "memory"] as const;

export type Scope = (typeof SCOPES)[number];

/** What the index is told of a note besides its text. */
export interface NoteLabel {
	readonly path: string;
	readonly scope: Scope;
	/** Changes whenever the note has to be indexed again. */
	readonly stamp: string;
	/** The title, then the aliases and the name of the file. */
	readonly names: readonly string[];
	readonly tags: readonly string[];
	readonly type: string | undefined;
}

export interface NoteToIndex extends NoteLabel {
	/** The values of any other properties worth searching, which count as body. */
	readonly properties: readonly string[];
	readonly text: string;
}

export interface IndexedPassage extends Passage {
	/** Its part of the note's. */
	readonly tokens: Int32Array;
	/** Mostly links, as a "See also" is. It names many things and says little of any. */
	readonly isLinkList: boolean;
}

/**
 * A note as the words that it holds, in order. The postings keep no positions, and need a note's
 * old words to remove it; with these, nothing but a snippet needs the text again.
 */
export interface IndexedNote extends NoteLabel {
	/** Vocabulary ids: names, tags, then body. A token that lies over another is negative. */
	readonly tokens: Int32Array;
	readonly tagsStart: number;
	readonly bodyStart: number;
	/** Read them with `passagesIn`. As objects, they would take most of a start's time and memory. */
	readonly passages: Int32Array;
}

export interface Hit {
	readonly note: IndexedNote;
	readonly score: number;
}

export const ZONES = ["names", "tags", "body"] as const;

export type Zone = (typeof ZONES)[number];

const LONGEST_VALUE = 2_000;

/** Its first token, its start, end, line and heading, and whether it is a list of links. */
const NUMBERS_IN_A_PASSAGE = 6;

/** The comments that Sparks keeps its books in. With them, `fact` would find every fact. */
const OWN_MARKS = /<!-- (?:fact |sparks:)[^<>]*-->/g;

export async function analyse(
	{ text, properties, ...label }: NoteToIndex,
	vocabulary: Vocabulary,
	pace: () => Promise<void>,
): Promise<IndexedNote> {
	const codes: number[] = [];
	const passages: number[] = [];

	const addWord = (source: string, start: number, end: number, isOverlay: boolean): void => {
		const id = vocabulary.intern(source, start, end);

		codes.push(isOverlay ? -id : id);
	};

	const add = (part: string): void => eachWord(withoutData(part.slice(0, LONGEST_VALUE)), addWord);

	const addValues = (values: readonly string[]): number => {
		for (const value of values) {
			add(value);
			codes.push(GAP);
		}

		return codes.length;
	};

	const tagsStart = addValues(label.names);
	const bodyStart = addValues(label.tags);

	addValues(properties);

	for (const { start, end, line, heading } of passagesOf(text)) {
		const written = text.slice(start, end);

		passages.push(codes.length, start, end, line, heading, Number(isLinkList(written)));
		add(written.replace(OWN_MARKS, " "));

		if (passages.length % (16 * NUMBERS_IN_A_PASSAGE) === 0) await pace();
	}

	return {
		...label,
		tokens: new Int32Array(codes),
		tagsStart,
		bodyStart,
		passages: new Int32Array(passages),
	};
}

export function tokensIn({ tokens, tagsStart, bodyStart }: IndexedNote, zone: Zone): Int32Array {
	if (zone === "names") return tokens.subarray(0, tagsStart);

	return zone === "tags" ? tokens.subarray(tagsStart, bodyStart) : tokens.subarray(bodyStart);
}

/** Those of the passages, which follow the names, the tags and the properties. */
export function tokensOfProse({ tokens, passages }: IndexedNote): Int32Array {
	return tokens.subarray(passages[0] ?? tokens.length);
}

export function passagesIn({ tokens, passages }: IndexedNote): IndexedPassage[] {
	return Array.from({ length: passages.length / NUMBERS_IN_A_PASSAGE }, (_, index) => {
		const numbers = passages.subarray(index * NUMBERS_IN_A_PASSAGE);
		const [first, start = 0, end = 0, line = 0, heading = 0, isLinkList, nextFirst] = numbers;

		return {
			start,
			end,
			line,
			heading,
			tokens: tokens.subarray(first, nextFirst),
			isLinkList: isLinkList === 1,
		};
	});
}

/** Leaves out the base64 of a pasted image. Prose is spared the search, which is slow. */
function withoutData(text: string): string {
	const mayHoldData = text.includes("base64,") || !text.includes(" ");

	return mayHoldData ? text.replace(/[A-Za-z0-9+/]{200,}/g, " ") : text;
}

function isLinkList(passage: string): boolean {
	const items = passage.match(/^[ \t]*[-*+] +\[[^ x^]/gm)?.length ?? 0;

	return items > 1 && items > passage.split("\n").length / 2;
}
