import { SCOPES, type IndexedNote, type Scope } from "./indexed-note";
import { Postings } from "./postings";
import { Statistics } from "./statistics";
import { Vocabulary } from "./vocabulary";

/** From this many notes on, packing them is quicker than adding each. */
const WORTH_PACKING = 50;

/** The notes that can be searched. Each has a slot, under which all else knows it. */
export class Corpus {
	readonly vocabulary = new Vocabulary();
	readonly postings = new Postings(this.vocabulary);
	readonly statistics = new Statistics(this.vocabulary);
	/** By slot. A removed note leaves a hole. */
	readonly notes: (IndexedNote | undefined)[] = [];

	get(path: string): IndexedNote | undefined {
		return this.notes[this.postings.slotOf(path) ?? -1];
	}

	notesIn(scope: Scope): IndexedNote[] {
		return this.notes.filter((note): note is IndexedNote => note?.scope === scope);
	}

	/** For notes whose paths are not here. Nothing else may be done until it ends. */
	async add(notes: readonly IndexedNote[], pace: () => Promise<void>): Promise<void> {
		for (const scope of SCOPES)
			await this.#add(
				scope,
				notes.filter((note) => note.scope === scope),
				pace,
			);

		await this.postings.listNewWords(pace);
	}

	remove(path: string): void {
		const slot = this.postings.slotOf(path) ?? -1;
		const note = this.notes[slot];

		if (!note) return;

		this.postings.remove(note, slot);
		this.statistics.count(note, slot, -1);
		this.notes[slot] = undefined;
	}

	async #add(
		scope: Scope,
		notes: readonly IndexedNote[],
		pace: () => Promise<void>,
	): Promise<void> {
		const isPacked = notes.length >= WORTH_PACKING;

		if (isPacked) await this.postings.addPacked(scope, notes, pace);

		for (const note of notes) {
			if (!isPacked) this.postings.add(note);
			this.statistics.count(note, this.notes.push(note) - 1, 1);
			await pace();
		}
	}
}
