import { Notice } from "obsidian";
import { beginFiling, inboxView } from "../../operations/filing";
import type { IngestProgress } from "../../wiki/filing/look";
import { confirmAbort } from "../modals/abort-ingest";
import { openOnce } from "../modals/open-modals";
import { PERSON, type Workbench } from "../person";
import { FilingModal } from "./filing-modal";
import type { Start } from "./stepper";

/**
 * Opens an ingest, or takes up the open one, and shows it.
 *
 * @param through The place in the inbox, from 1, of an entry that it should reach.
 */
export function startFiling(bench: Workbench, start?: Start, through?: number): Promise<void> {
	return openOnce("ingest", async () => {
		new FilingModal(bench, await bench.engine.run(beginFiling, { through }, PERSON), start).open();
	});
}

export function prepare(bench: Workbench): Promise<void> {
	return startFiling(bench);
}

/** Shows the summary, so that the person sees what they finalize. It never opens a new ingest. */
export async function finalize(bench: Workbench): Promise<void> {
	if (await openIngest(bench)) await startFiling(bench, "summary");
}

export async function abort(bench: Workbench): Promise<void> {
	const ingest = await openIngest(bench);

	if (ingest) confirmAbort(bench, ingest);
}

async function openIngest({ engine }: Workbench): Promise<IngestProgress | undefined> {
	const { open } = await engine.run(inboxView, {}, PERSON);

	if (!open) new Notice("No ingest is open. Prepare one from the command palette.");

	return open;
}
