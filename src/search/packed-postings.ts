import { tokensIn, ZONES, type IndexedNote } from "./indexed-note";
import { GAP } from "./vocabulary";

type Pace = () => Promise<void>;

/** Is told how often a word occurs in the note that has this slot. */
export type CountVisitor = (count: number, slot: number) => void;

/** Numbers the postings of one word in one zone. */
export function runOf(id: number, zone: number): number {
	return id * ZONES.length + zone;
}

/**
 * The postings of many notes in three flat arrays. As maps, those of 10,000 notes take seconds to
 * make, and 200 MB. A note that is removed is only struck off.
 */
export class PackedPostings {
	/** By slot, counted from the first. */
	readonly #isRemoved: Uint8Array;

	private constructor(
		/** Where each run starts in the other two. */
		private readonly starts: Int32Array,
		private readonly slots: Int32Array,
		private readonly counts: Int32Array,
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
		const starts = new Int32Array(wordCount * ZONES.length + 1);
		let total = 0;

		await eachTally(notes, wordCount, pace, ({ runs, size }) => {
			for (let index = 0; index < size; index++) {
				const next = (runs[index] ?? 0) + 1;

				starts[next] = (starts[next] ?? 0) + 1;
			}
		});

		starts.forEach((size, run) => (starts[run] = total += size));

		const ends = starts.slice();
		const [slots, counts] = [new Int32Array(total), new Int32Array(total)];

		await eachTally(notes, wordCount, pace, ({ runs, size, times }, note) => {
			for (let index = 0; index < size; index++) {
				const run = runs[index] ?? 0;
				const at = ends[run] ?? 0;

				ends[run] = at + 1;
				slots[at] = firstSlot + note;
				counts[at] = times[run] ?? 0;
			}
		});

		return new PackedPostings(starts, slots, counts, firstSlot, notes.length);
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
		const { starts, slots, counts, firstSlot } = this;
		// A word that is newer than the pack lies beyond `starts`.
		const end = starts[run + 1] ?? 0;

		for (let at = starts[run] ?? 0; at < end; at++) {
			const slot = slots[at] ?? 0;

			if (this.#isRemoved[slot - firstSlot] === 0) visit(counts[at] ?? 0, slot);
		}
	}
}

/** The words of one note. Its arrays are used again for the next. */
class Tally {
	/** The first `size` are the runs of the words that it has, each once. */
	readonly runs: Int32Array;
	/** By run. */
	readonly times: Int32Array;
	size = 0;

	constructor(wordCount: number) {
		this.runs = new Int32Array(wordCount * ZONES.length);
		this.times = new Int32Array(wordCount * ZONES.length);
	}

	take(note: IndexedNote): void {
		while (this.size > 0) this.times[this.runs[--this.size] ?? 0] = 0;

		ZONES.forEach((zone, index) => this.#count(tokensIn(note, zone), index));
	}

	#count(tokens: Int32Array, zone: number): void {
		const { runs, times } = this;

		for (let at = 0; at < tokens.length; at++) {
			const code = tokens[at] ?? GAP;

			if (code === GAP) continue;

			const run = runOf(Math.abs(code), zone);
			const before = times[run] ?? 0;

			if (before === 0) runs[this.size++] = run;
			times[run] = before + 1;
		}
	}
}

async function eachTally(
	notes: readonly IndexedNote[],
	wordCount: number,
	pace: Pace,
	visit: (tally: Tally, note: number) => void,
): Promise<void> {
	const tally = new Tally(wordCount);

	for (const [number, note] of notes.entries()) {
		tally.take(note);
		visit(tally, number);
		await pace();
	}
}
