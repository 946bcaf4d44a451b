import { isGeneratedMarker } from "../../../markdown/generated";
import type { Collection } from "../collection";
import type { Origins } from "./origins";
import { rowsOf, textOf, type Row } from "./rows";
import { BLANK_SEAL, isSeal, sealedAmong, sealFor, sealIn } from "./seal";
import { Twins } from "./twins";
import { unsealedRows, withSnippetsJoined } from "./unsealed";
import { weave } from "./weave";

const GROUP_SIZE = /^(## .*) \(\d+\)$/;

/**
 * The freshly generated text, sealed, with every line that a person typed into the old text still
 * in its place. Both texts have LF endings, and the fresh one holds `BLANK_SEAL`.
 */
export async function keepTyping(
	old: string,
	fresh: string,
	collection: Collection,
	origins: Origins,
): Promise<string> {
	const seal = sealIn(old);

	if (seal && old.replace(seal, BLANK_SEAL) === fresh) return old;

	const oldRows = rowsOf(seal ? old : withSnippetsJoined(old));
	const freshRows = rowsOf(fresh);
	const partOf = framePartFinder(collection);
	const twins = new Twins(freshRows, origins.resolve);

	const keyOf = ({ text }: Row): string =>
		partOf(text) ??
		`line ${collection.countsGroups ? text.replace(GROUP_SIZE, "$1") : text}`.trimEnd();

	// Section by section first, since two books can have the same line under them.
	const changed = twins.pairBy(oldRows, ({ section, text }) => `${section}\n${text}`);
	const unpaired = twins.pairBy(changed, keyOf).filter(({ text }) => !partOf(text));
	const strays = new Set(twins.pairByTargets(unpaired));
	const countLine = oldRows.find(({ text }) => partOf(text) === "count")?.text ?? "";

	const outdated = seal
		? await sealedAmong(strays, oldRows, seal)
		: await unsealedRows(oldRows, parseInt(countLine, 10) || 0, fresh, origins);

	for (const row of outdated) strays.delete(row);
	twins.pairEdited([...strays]);

	const { rows, typed } = weave(oldRows, freshRows, twins, strays);
	const newSeal = await sealFor(rows, typed);

	return textOf(rows.map((row) => (row.text === BLANK_SEAL ? { ...row, text: newSeal } : row)));
}

/** Names the lines of the frame whose wording changes. */
function framePartFinder(
	collection: Collection,
): (text: string) => "marker" | "seal" | "count" | undefined {
	const noneCounted = collection.countLine([]);

	return (line) => {
		const text = line.trimEnd();
		const isCount = /^\d/.test(text) && text.replace(/\d+/g, "0") === noneCounted;

		if (isCount || text === collection.whenEmpty) return "count";
		if (isGeneratedMarker(text) && text.endsWith("-->")) return "marker";

		return isSeal(text) ? "seal" : undefined;
	};
}
