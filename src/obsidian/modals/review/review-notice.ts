import { Notice } from "obsidian";
import { count } from "../../../vault/wording";
import type { FinalizeResult } from "../../../wiki/ingest/results";
import { attempt } from "../../notices";
import type { Workbench } from "../../person";
import { reviewChange } from "./review-modal";

/** The person may be in the middle of a sentence when their agent finishes. */
const NOTICE_MS = 30_000;

/** A notice with a button that leads to the review of a finalized ingest. */
export function offerReview(bench: Workbench, opening: string, result: FinalizeResult): void {
	const { change_id: id, pages_changed_total: pages, already_finalized: isRepeat } = result;

	if (isRepeat) return;

	const extent = pages === 0 ? "no page" : count(pages, "page");
	const loss = result.kept_text_changed ? "Some of your locked or kept text was changed. " : "";
	const { messageEl } = new Notice(`${opening} changed ${extent}. ${loss}`, NOTICE_MS);

	messageEl.addClass("sparks-review-notice");

	messageEl
		.createEl("button", { text: "Review" })
		.addEventListener("click", () => void attempt(() => reviewChange(bench, id)));
}
