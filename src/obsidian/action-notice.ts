import { Notice } from "obsidian";
import { attempt } from "./notices";

const NOTICE_MS = 20_000;

/** A notice with one button, which stays long enough to be pressed. */
export function offerAction(message: string, label: string, action: () => unknown): void {
	const { messageEl } = new Notice(`${message} `, NOTICE_MS);

	messageEl.addClass("sparks-review-notice");
	messageEl
		.createEl("button", { text: label })
		.addEventListener("click", () => void attempt(action));
}
