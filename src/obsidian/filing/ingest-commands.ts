import { Notice } from "obsidian";
import { prepareIngest } from "../../operations/ingest";
import { status } from "../../operations/vault";
import type { OpenIngestSummary } from "../../wiki/ingest/results";
import { confirmAbort } from "../modals/abort-ingest";
import { IngestModal } from "../modals/ingest-modal";
import { PERSON, type Workbench } from "../person";

/** A person can take in more at a glance than a model should at once. */
const ENTRIES_IN_AN_INGEST = 50;

export async function prepare(bench: Workbench): Promise<void> {
	const prepared = await bench.engine.run(prepareIngest, { limit: ENTRIES_IN_AN_INGEST }, PERSON);

	new IngestModal(bench, prepared, await bench.engine.run(status, {}, PERSON)).open();
}

/** Shows the open ingest, so that the person sees what they finalize. It never opens a new one. */
export async function finalize(bench: Workbench): Promise<void> {
	if (await openIngest(bench)) await prepare(bench);
}

export async function abort(bench: Workbench): Promise<void> {
	const ingest = await openIngest(bench);

	if (ingest) confirmAbort(bench, ingest);
}

async function openIngest({ engine }: Workbench): Promise<OpenIngestSummary | undefined> {
	const { open_ingest: ingest } = await engine.run(status, {}, PERSON);

	if (!ingest) new Notice("No ingest is open. Prepare one from the command palette.");

	return ingest;
}
