import { tokensIn, ZONES, type IndexedNote } from "./indexed-note";
import { GAP } from "./vocabulary";

type Pace = () => Promise<void>;

const PAIR = 2;

/** Is told how often a word occurs in the note that has this slot. */
export type CountVisitor = (count: number, slot: number) => void;

/** Numbers the postings of one word in one zone. */
export function runOf(id: number, zone: number): number {
	return id * ZONES.length + zone;
}

/**
 * The postings of many notes in two flat arrays. As maps, those of 10,000 notes take seconds to
 * make, and 200 MB. A note that is removed is only struck off.
 */
export class PackedPostings {
	/** By a note's number, which is its slot counted from the first. */
	readonly #isRemoved: Uint8Array;

	private constructor(
		/** Where each run starts in `pairs`. */
		private readonly starts: Int32Array,
		/** A note's number, then its count. */
		private readonly pairs: Int32Array,
		private readonly firstSlot: number,
		private notesLeft: number,
	) {
		this.#isRemoved = new Uint8Array(notesLeft);
	}

	/** The notes take the slots from `firstSlot` on. It is a counting sort, in two passes. */
	static async of(
		notes: readonly IndexedNote[],
		{ firstSlot, wordCount }: { firstSlot: number; wordCount: number },
		pace: Pace,
	): Promise<PackedPostings> {
		const starts = await startsOf(notes, runOf(wordCount, 0), pace);

		return new PackedPostings(starts, await pairsOf(notes, starts, pace), firstSlot, notes.length);
	}

	get isEmpty(): boolean {
		return this.notesLeft === 0;
	}

	/** Answers whether the note was here. */
	remove(slot: number): boolean {
		if (this.#isRemoved[slot - this.firstSlot] !== 0) return false;

		this.#isRemoved[slot - this.firstSlot] = 1;
		this.notesLeft--;

		return true;
	}

	eachCount(run: number, visit: CountVisitor): void {
		const { starts, pairs, firstSlot } = this;
		// A word that is newer than the pack lies beyond `starts`.
		const end = starts[run + 1] ?? 0;

		for (let at = starts[run] ?? 0; at < end; at += PAIR) {
			const note = pairs[at] ?? 0;

			if (this.#isRemoved[note] === 0) visit(pairs[at + 1] ?? 0, firstSlot + note);
		}
	}
}

/** Gives the tokens of each zone of each note, with the note's number. */
async function eachZone(
	notes: readonly IndexedNote[],
	pace: Pace,
	visit: (tokens: Int32Array, zone: number, note: number) => void,
): Promise<void> {
	for (const [number, note] of notes.entries()) {
		ZONES.forEach((zone, index) => visit(tokensIn(note, zone), index, number));
		await pace();
	}
}

/** Where each run will start, and then where the last ends. */
async function startsOf(
	notes: readonly IndexedNote[],
	runCount: number,
	pace: Pace,
): Promise<Int32Array> {
	const starts = new Int32Array(runCount + 1);
	const lastNotes = new Int32Array(runCount).fill(-1);
	let total = 0;

	await eachZone(notes, pace, (tokens, zone, note) => {
		for (let at = 0; at < tokens.length; at++) {
			const code = tokens[at] ?? GAP;

			if (code === GAP) continue;

			const run = runOf(Math.abs(code), zone);

			if (lastNotes[run] !== note) starts[run + 1] = (starts[run + 1] ?? 0) + PAIR;
			lastNotes[run] = note;
		}
	});

	return starts.map((size) => (total += size));
}

async function pairsOf(
	notes: readonly IndexedNote[],
	starts: Int32Array,
	pace: Pace,
): Promise<Int32Array> {
	const pairs = new Int32Array(starts.at(-1) ?? 0);
	const ends = starts.slice();
	const lastNotes = new Int32Array(starts.length).fill(-1);

	await eachZone(notes, pace, (tokens, zone, note) => {
		for (let at = 0; at < tokens.length; at++) {
			const code = tokens[at] ?? GAP;

			if (code === GAP) continue;

			const run = runOf(Math.abs(code), zone);
			const end = ends[run] ?? 0;

			if (lastNotes[run] === note) {
				pairs[end - 1] = (pairs[end - 1] ?? 0) + 1;
			} else {
				pairs[end] = note;
				pairs[end + 1] = 1;
				ends[run] = end + PAIR;
				lastNotes[run] = note;
			}
		}
	});

	return pairs;
}
