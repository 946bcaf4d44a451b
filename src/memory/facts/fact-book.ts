import { oneLine } from "../../markdown/text";
import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { fold, joinPath } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { NoteFolder } from "../notes/note-folder";
import type { Fact } from "./fact";
import { readFactNote, type FactNote, type WrittenFact } from "./fact-note";

/** Every change indexes and journals a whole note, so a full one is followed by another. */
const FACTS_IN_A_NOTE = 250;

const FOLDER = new NoteFolder("facts", readFactNote);

export interface Entry {
	readonly id: string;
	readonly written: WrittenFact;
}

/** All the facts at one moment, each with an id that no other has. */
export class FactBook {
	/** In the order in which they stand in their notes. */
	readonly entries: readonly Entry[];
	readonly #ids = new Set<string>();

	private constructor(
		private readonly folder: string,
		private readonly notes: readonly FactNote[],
	) {
		const all = notes.flatMap(({ facts }) => facts);
		const ids = new Map<WrittenFact, string>();

		// A section that was copied as a pattern brings its id along, and the original must keep it.
		const originals = all.filter(({ markedId, ownId }) => markedId === ownId);

		for (const fact of [...originals, ...all]) {
			if (fact.markedId === undefined || this.#ids.has(fact.markedId)) continue;

			ids.set(fact, this.claimId(fact.markedId));
		}

		this.entries = all.map((written) => ({
			id: ids.get(written) ?? this.claimId(written.ownId),
			written,
		}));
	}

	static async open(memory: Memory): Promise<FactBook> {
		const notes = await FOLDER.read(memory);

		return new FactBook(FOLDER.pathIn(memory), notes);
	}

	/** That id if it is free, and else one that follows from it. */
	claimId(wanted: string): string {
		let id = wanted;

		while (this.#ids.has(id)) id = digestOf(id);
		this.#ids.add(id);

		return id;
	}

	withKey(key: string): Entry[] {
		const folded = fold(oneLine(key));

		return this.entries.filter(({ written }) => written.foldedKey === folded);
	}

	/** The one fact that has this id, or else this key. */
	find(idOrKey: string): Entry {
		const byId = this.entries.find(({ id }) => id === idOrKey);
		const matches = byId ? [byId] : this.withKey(idOrKey);
		const [first] = matches;

		if (first && matches.length === 1) return first;

		if (first) {
			throw new SparksError(
				"ambiguous",
				`${matches.length} facts have the key "${clip(idOrKey)}". Give the id of one.`,
				{ candidates: matches.slice(0, 20).map(({ id }) => id) },
			);
		}

		const keys = this.entries.map(({ written }) => clip(written.key));

		throw new SparksError(
			"not_found",
			`No fact has the id or key "${clip(idOrKey)}". ${didYouMean(idOrKey, keys)}Find it with list or recall.`,
		);
	}

	/** The first of Sparks' own notes that has room. It may not exist yet. */
	pathWithRoom(): string {
		for (let number = 1; ; number++) {
			const path = joinPath(this.folder, `Facts ${number}.md`);
			const note = this.notes.find((each) => fold(each.path) === fold(path));

			if (!note || note.facts.length < FACTS_IN_A_NOTE) return note?.path ?? path;
		}
	}
}

export function factOf({ id, written: { key, value, updated, note } }: Entry): Fact {
	return { id, key, value, updated, path: note.path };
}
