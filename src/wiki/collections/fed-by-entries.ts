import { itemsOf, type StoredItem } from "../../manifest/items";
import { appendToArchive } from "../../markdown/captures/archive";
import { parseNote } from "../../markdown/parse-note";
import type { Wiki } from "../wiki";
import { COLLECTIONS } from "./registry";

/** The names of the collections that will list something of these entries, once they are archived. */
export function collectionsFedBy(
	{ manifest, layout }: Wiki,
	entries: readonly { id: string; raw: string; date: string; archive: string }[],
): string[] {
	// An archive's items are read from its text alone.
	const metadata = parseNote("");

	const items = entries.flatMap((entry): StoredItem[] => {
		const path = entry.archive;
		const text = appendToArchive(undefined, entry.date, [entry]);

		return itemsOf({ path, role: "archive", text, metadata }, [], layout).map((item) => ({
			...item,
			path,
		}));
	});

	return COLLECTIONS.filter((collection) => {
		const own = items.filter(({ kind }) => collection.reads?.kinds.includes(kind));

		return own.length > 0 && collection.list(own, manifest.db).length > 0;
	}).map(({ name }) => name);
}
