import { isNote } from "../paths";
import type { Outline } from "./outline";
import type { Traits } from "./traits";

/** All that inference may look at. */
export interface Evidence {
	readonly outline: Outline;
	/** A listing holds only files, so this tells of a `wiki` folder that may be empty. */
	readonly hasWikiFolder: boolean;
	/** Undefined for a note that cannot be read. */
	traitsOf(path: string): Promise<Traits | undefined>;
}

export interface SampledNote extends Traits {
	readonly path: string;
}

/** Leaves out what is not a note, or cannot be read. */
export async function readNotes(
	evidence: Evidence,
	paths: readonly string[],
): Promise<SampledNote[]> {
	const notes: SampledNote[] = [];

	for (const path of paths.filter(isNote)) {
		const traits = await evidence.traitsOf(path);

		if (traits) notes.push({ ...traits, path });
	}

	return notes;
}

export function holdsNotes({ outline }: Evidence, folder: string): boolean {
	return outline.holds(folder, isNote);
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
	return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
