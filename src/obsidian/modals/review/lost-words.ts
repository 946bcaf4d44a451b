import { type LostText, lostText } from "../../../markdown/kept-text";
import { restoreKeptText } from "../../../operations/edits";
import { PERSON, type Workbench } from "../../person";
import type { ShownFile } from "./join-moves";

/** What a change took of a file's locked or kept text, unless that has been put back since. */
export async function stillLost(
	{ engine }: Workbench,
	id: string,
	{ path, movedFrom, kind, before, after, undone, excerpt }: ShownFile,
): Promise<readonly LostText[]> {
	const taken = lostText(before, kind === "deleted" ? undefined : after);

	// Asking takes the vault's lock, so most files are spared it. An excerpt may lack the markers.
	if (undone || (taken.length === 0 && !excerpt)) return [];

	const request = { id, path: movedFrom ?? path, dry_run: true };

	// A vault that is busy must not stand in the way of the review.
	return engine.run(restoreKeptText, request, PERSON).then(
		({ lost }) => lost,
		() => taken,
	);
}
