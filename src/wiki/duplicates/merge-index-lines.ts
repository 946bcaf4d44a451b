import type { Draft } from "../../changes/draft";
import { openIndexes, type IndexNote, type LiveEntry } from "../index/index-note";
import { Pages } from "../index/pages";
import type { Wiki } from "../wiki";

/**
 * Where an index lists both pages it keeps one line: that of `into`, unless only the other has a
 * description. Answers with the lines that were taken out. Call it before the links follow.
 */
export async function mergeIndexLines(
	wiki: Wiki,
	draft: Draft,
	from: string,
	into: string,
): Promise<string[]> {
	const removed: string[] = [];

	for (const index of await openIndexes(wiki, new Pages(wiki), (path) => draft.readText(path))) {
		const spare = spareLine(index, from, into)?.entry;
		const line = spare && index.text.slice(spare.start, spare.end).trim();

		if (line && index.edit([{ start: spare.start, end: spare.end, text: "" }]) > 0) {
			removed.push(line);
			await index.saveIfEdited(draft);
		}
	}

	return removed;
}

/** A line with remarks after or under it is the person's, and stays. */
function spareLine({ catalogue }: IndexNote, from: string, into: string): LiveEntry | undefined {
	const [going, staying] = [from, into].map((path) =>
		catalogue.find(({ page }) => page.path === path),
	);

	if (!going || !staying) return undefined;

	const spare = going.entry.description.text && !staying.entry.description.text ? staying : going;
	const { end, itemEnd, tail } = spare.entry;

	return itemEnd === end && tail.trim() === "" ? spare : undefined;
}
