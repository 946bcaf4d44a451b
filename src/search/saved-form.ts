// Indexed notes as bytes: a line of their words, and then batches. A batch is a line of JSON, and
// after it each note's tokens, as indexes into the words, and its passages.
import { concatBytes } from "../vault/bytes";
import { inBatches } from "../vault/scheduling";
import type { IndexedNote } from "./indexed-note";
import type { Vocabulary } from "./vocabulary";

/** Raise the number whenever a note would be tokenised or stored differently. */
export const SAVED_FORMAT = "sparks-search 5";

const NOTES_IN_A_BATCH = 100;
const WORDS_AT_ONCE = 512;

/** No word holds a control character. */
const WORD_END = "\t";
const LINE_END = "\n".charCodeAt(0);

type Pace = () => Promise<void>;

/** A note with the length of each array in the array's place. */
type Outline = Omit<IndexedNote, "tokens" | "passages"> & Record<"tokens" | "passages", number>;

/** The bytes have their own words, so they stay true whatever another process saves beside them. */
export async function encodeNotes(
	notes: readonly IndexedNote[],
	vocabulary: Vocabulary,
	pace: Pace,
): Promise<Uint8Array> {
	const numbers = new Int32Array(vocabulary.size);
	const words = [""];
	const parts: Uint8Array[] = [];

	const enlist = (tokens: Int32Array): void => {
		for (let at = 0; at < tokens.length; at++) {
			const id = Math.abs(tokens[at] ?? 0);

			if (id > 0 && numbers[id] === 0) numbers[id] = words.push(vocabulary.at(id).text) - 1;
		}
	};

	for (const batch of inBatches(notes, NOTES_IN_A_BATCH)) {
		const outlines = batch.map(outlineOf);
		const codes = new Int32Array(codesIn(outlines));
		let offset = 0;

		for (const { tokens, passages } of batch) {
			enlist(tokens);
			codes.set(tokens, offset);
			renumber(codes.subarray(offset, (offset += tokens.length)), numbers);
			codes.set(passages, offset);
			offset += passages.length;
			await pace();
		}

		parts.push(lineOf(JSON.stringify(outlines)), new Uint8Array(codes.buffer));
	}

	return concatBytes([lineOf(words.join(WORD_END) + WORD_END), ...parts]);
}

export async function decodeNotes(
	bytes: Uint8Array,
	vocabulary: Vocabulary,
	pace: Pace,
): Promise<IndexedNote[]> {
	const reader = new Reader(bytes);
	const ids = await idsOf(reader.line(), vocabulary, pace);
	const notes: IndexedNote[] = [];

	while (!reader.isAtEnd) {
		const outlines = JSON.parse(reader.line()) as Outline[];
		const codes = reader.codes(codesIn(outlines));
		let offset = 0;

		for (const outline of outlines) {
			const tokens = codes.subarray(offset, (offset += outline.tokens));
			const passages = codes.subarray(offset, (offset += outline.passages));

			renumber(tokens, ids);
			notes.push({ ...outline, tokens, passages });
		}

		await pace();
	}

	return notes;
}

class Reader {
	#offset = 0;

	constructor(private readonly bytes: Uint8Array) {}

	get isAtEnd(): boolean {
		return this.#offset >= this.bytes.length;
	}

	line(): string {
		const end = this.bytes.indexOf(LINE_END, this.#offset) + 1;

		return new TextDecoder().decode(this.#take(end - this.#offset).subarray(0, -1));
	}

	/** A copy, since they may not be aligned where they lie. */
	codes(count: number): Int32Array {
		return new Int32Array(new Uint8Array(this.#take(count * Int32Array.BYTES_PER_ELEMENT)).buffer);
	}

	#take(length: number): Uint8Array {
		return this.bytes.subarray(this.#offset, (this.#offset += length));
	}
}

function outlineOf(note: IndexedNote): Outline {
	return { ...note, tokens: note.tokens.length, passages: note.passages.length };
}

function codesIn(outlines: readonly Outline[]): number {
	return outlines.reduce((sum, { tokens, passages }) => sum + tokens + passages, 0);
}

function lineOf(text: string): Uint8Array {
	return new TextEncoder().encode(`${text}\n`);
}

async function idsOf(words: string, vocabulary: Vocabulary, pace: Pace): Promise<Int32Array> {
	const ids: number[] = [];

	for (let start = 0; start < words.length;) {
		const end = words.indexOf(WORD_END, start);

		if (ids.push(vocabulary.intern(words, start, end)) % WORDS_AT_ONCE === 0) await pace();
		start = end + 1;
	}

	return new Int32Array(ids);
}

/** In place, keeping each sign. A typed array's own `map` takes several times as long. */
function renumber(codes: Int32Array, numbers: Int32Array): void {
	for (let at = 0; at < codes.length; at++) {
		const code = codes[at] ?? 0;

		codes[at] = code < 0 ? -(numbers[-code] ?? 0) : (numbers[code] ?? 0);
	}
}
