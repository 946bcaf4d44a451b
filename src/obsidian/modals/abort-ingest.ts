import { Notice } from "obsidian";
import { abortIngest } from "../../operations/ingest";
import { status } from "../../operations/vault";
import { SparksError } from "../../vault/errors";
import { count } from "../../vault/wording";
import { PERSON, type Workbench } from "../person";
import { ConfirmModal } from "./confirm-modal";

/** @param others The clients besides the person that have a hand in it. */
export function confirmAbort(
	bench: Workbench,
	{ ingest_id: id, others }: { ingest_id: number; others: readonly string[] },
	onAborted?: () => void,
): void {
	const opening =
		others.length > 0
			? `${others.join(" and ")} may be working on it.`
			: "Any choices that you made are dropped.";

	new ConfirmModal(bench.app, {
		title: "Abort the ingest?",
		text: `${opening} Its captures stay in the inbox, and pages already written stay as they are.`,
		verb: "Abort",
		proceed: () => abortShown(bench, id).then(onAborted),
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
