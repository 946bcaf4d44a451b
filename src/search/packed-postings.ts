import { tokensIn, ZONES, type IndexedNote } from "./indexed-note";
import { GAP } from "./vocabulary";

type Pace = () => Promise<void>;

/**
 * The postings of many notes in three flat arrays. Handing 10,000 notes to MiniSearch word by word
 * takes seconds and 200 MB, and most words are never asked for, so they wait here until one is.
 */
export class PackedPostings {
	readonly #taken: Uint8Array;

	private constructor(
		/** Where the run of each word and zone starts in the other two. */
		private readonly starts: Int32Array,
		private readonly slots: Int32Array,
		private readonly counts: Int32Array,
	) {
		this.#taken = new Uint8Array((starts.length - 1) / ZONES.length);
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

		return new PackedPostings(starts, slots, counts);
	}

	has(id: number): boolean {
		const { starts } = this;

		return this.#taken[id] === 0 && starts[id * ZONES.length] !== starts[(id + 1) * ZONES.length];
	}

	/** Gives up a word's postings, once. */
	take(id: number, receive: (zone: number, slots: Int32Array, counts: Int32Array) => void): void {
		if (!this.has(id)) return;

		this.#taken[id] = 1;

		ZONES.forEach((_, zone) => {
			const [start = 0, end = 0] = this.starts.subarray(id * ZONES.length + zone);

			if (end > start)
				receive(zone, this.slots.subarray(start, end), this.counts.subarray(start, end));
		});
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

			const run = Math.abs(code) * ZONES.length + zone;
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
