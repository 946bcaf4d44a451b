import { Notice } from "obsidian";
import { abortIngest } from "../../operations/ingest";
import { status } from "../../operations/vault";
import { SparksError } from "../../vault/errors";
import { count } from "../../vault/wording";
import type { OpenIngestSummary } from "../../wiki/ingest/results";
import { PERSON, type Workbench } from "../person";
import { ConfirmModal } from "./confirm-modal";

export function confirmAbort(bench: Workbench, ingest: OpenIngestSummary): void {
	const owner = ingest.client === PERSON.name ? "" : `${ingest.client} may be working on it. `;

	new ConfirmModal(bench.app, {
		title: "Abort the ingest?",
		text: `${owner}Its captures stay in the inbox, and pages already written stay as they are.`,
		verb: "Abort",
		proceed: () => abortShown(bench, ingest.ingest_id),
	}).open();
}

/** While a modal stood open, an agent may have finished its ingest and begun another. */
export async function abortShown({ engine }: Workbench, ingestId: number): Promise<void> {
	const { open_ingest: open } = await engine.run(status, {}, PERSON);

	if (open?.ingest_id !== ingestId) {
		throw new SparksError("conflict", "This ingest has already ended. There is nothing to abort.");
	}

	const { archived } = await engine.run(abortIngest, {}, PERSON);
	const cited = count(archived.length, "entry that pages cite", "entries that pages cite");

	new Notice(
		`Ingest aborted. The inbox is as it was.${archived.length > 0 ? ` Archived ${cited}.` : ""}`,
	);
}
