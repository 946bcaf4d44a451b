import { Notice } from "obsidian";
import { attempt } from "./notices";

/** The person may be in the middle of a sentence when their agent finishes. */
const NOTICE_MS = 30_000;

/** A notice with one button, which stays long enough to be pressed. */
export function offerAction(message: string, label: string, action: () => unknown): void {
	const { messageEl } = new Notice(`${message} `, NOTICE_MS);

	messageEl.addClass("sparks-review-notice");
	messageEl
		.createEl("button", { text: label })
		.addEventListener("click", () => void attempt(action));
}
