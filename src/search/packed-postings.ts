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

		await eachToken(notes, wordCount, pace, (run, _, isFirst) => {
			if (isFirst) starts[run + 1] = (starts[run + 1] ?? 0) + 1;
		});

		starts.forEach((size, run) => (starts[run] = total += size));

		const ends = starts.slice();
		const [slots, counts] = [new Int32Array(total), new Int32Array(total)];

		await eachToken(notes, wordCount, pace, (run, note, isFirst) => {
			const at = (ends[run] = (ends[run] ?? 0) + Number(isFirst)) - 1;

			slots[at] = firstSlot + note;
			counts[at] = (counts[at] ?? 0) + 1;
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

/** `isFirst` is for the first time that a note has that word in that zone. */
async function eachToken(
	notes: readonly IndexedNote[],
	wordCount: number,
	pace: Pace,
	visit: (run: number, note: number, isFirst: boolean) => void,
): Promise<void> {
	const lastNote = new Int32Array(wordCount * ZONES.length).fill(-1);

	const scan = (tokens: Int32Array, zone: number, note: number): void => {
		for (const code of tokens) {
			const run = Math.abs(code) * ZONES.length + zone;

			if (code !== GAP) visit(run, note, lastNote[run] !== note);
			lastNote[run] = note;
		}
	};

	for (const [number, note] of notes.entries()) {
		ZONES.forEach((zone, index) => scan(tokensIn(note, zone), index, number));
		await pace();
	}
}
