import { count } from "../../../vault/wording";
import type { FinalizeResult } from "../../../wiki/ingest/results";
import { offerAction } from "../../action-notice";
import { describeCommit } from "../../notices";
import type { Workbench } from "../../person";
import { reviewChange } from "./review-modal";

const SHOWN_WARNINGS = 3;

/** A notice with a button that leads to the review of a finalized ingest. */
export function offerReview(bench: Workbench, opening: string, result: FinalizeResult): void {
	const { change_id: id, pages_changed_total: pages, already_finalized: isRepeat } = result;

	if (isRepeat) return;

	const extent = pages === 0 ? "no page" : count(pages, "page");
	const loss = result.kept_text_changed ? " Some of your locked or kept text was changed." : "";

	offerAction(`${opening} changed ${extent}.${loss}`, "Review", () => reviewChange(bench, id));
}

/** The one notice of a finalize that the person did: what it did, any warnings, and the commit. */
export function reportFinalize(bench: Workbench, result: FinalizeResult): void {
	const { warnings, change_id: id } = result;
	const unshown = warnings.length - SHOWN_WARNINGS;

	const lines = [
		summarize(result),
		...warnings.slice(0, SHOWN_WARNINGS),
		unshown > 0 && `And ${count(unshown, "more warning")}.`,
		describeCommit(result),
	];

	offerAction(lines.filter(Boolean).join("\n"), "Review", () => reviewChange(bench, id));
}

function summarize(result: FinalizeResult): string {
	if (result.already_finalized) return "This ingest was already finalized. Nothing more was done.";

	const { entry_count, pages_changed_total, sources_ingested, sources_skipped, remaining } = result;

	const parts = [
		entry_count > 0 && `${count(entry_count, "entry", "entries")} archived`,
		pages_changed_total > 0 && `${count(pages_changed_total, "page")} changed`,
		sources_ingested > 0 && `${count(sources_ingested, "source")} ingested`,
		sources_skipped > 0 && `${count(sources_skipped, "source")} skipped`,
		remaining > 0 && `${count(remaining, "entry", "entries")} left in the inbox`,
	].filter(Boolean);

	return parts.length === 0 ? "Ingest finalized." : `Ingest finalized: ${parts.join(", ")}.`;
}
