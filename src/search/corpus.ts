import { tokensIn, type IndexedNote, type Scope } from "./indexed-note";
import { Postings } from "./postings";
import { GAP, Vocabulary } from "./vocabulary";

export interface Entry {
	readonly note: IndexedNote;
	readonly slot: number;
	/** The words of the body, less stop words. */
	readonly length: number;
}

/** The notes that can be searched, and what ranking needs to know of them as a whole. */
export class Corpus {
	readonly vocabulary = new Vocabulary();
	readonly postings = new Postings(this.vocabulary);
	/** By slot. A removed note leaves a hole. */
	readonly entries: (Entry | undefined)[] = [];

	readonly #totals: Record<Scope, { notes: number; length: number }> = {
		pages: { notes: 0, length: 0 },
		sources: { notes: 0, length: 0 },
		memory: { notes: 0, length: 0 },
	};

	get(path: string): IndexedNote | undefined {
		return this.#entryAt(path)?.note;
	}

	put(note: IndexedNote): void {
		const entry = { note, slot: this.postings.slotCount, length: this.#lengthOf(note) };

		this.remove(note.path);
		this.postings.add(note);
		this.entries[entry.slot] = entry;
		this.#tally(entry, 1);
	}

	/** At once. MiniSearch's `discard` would leave the note's words to sway the ranking for a time. */
	remove(path: string): void {
		const entry = this.#entryAt(path);

		if (!entry) return;

		this.postings.remove(entry.note);
		this.entries[entry.slot] = undefined;
		this.#tally(entry, -1);
	}

	sizeOf(scopes: readonly Scope[]): { notes: number; averageLength: number } {
		const notes = scopes.reduce((sum, scope) => sum + this.#totals[scope].notes, 0);
		const length = scopes.reduce((sum, scope) => sum + this.#totals[scope].length, 0);

		return { notes, averageLength: length / notes || 1 };
	}

	#entryAt(path: string): Entry | undefined {
		return this.entries[this.postings.slotOf(path) ?? -1];
	}

	#lengthOf(note: IndexedNote): number {
		let length = 0;

		for (const code of tokensIn(note, "body")) {
			if (code > GAP && !this.vocabulary.at(code).isStopWord) length++;
		}

		return length;
	}

	#tally({ note, length }: Entry, sign: 1 | -1): void {
		this.#totals[note.scope].notes += sign;
		this.#totals[note.scope].length += sign * length;
	}
}
