// The parts that a set-up is drawn from.
import { ButtonComponent, setIcon } from "obsidian";
import { copy } from "../notices";

/** Adds a numbered step to an `ol`, and gives the element for its content. */
export function addStep(listEl: HTMLElement, title: string): HTMLElement {
	const stepEl = listEl.createEl("li", "sparks-setup-step");

	stepEl.createDiv({ cls: "sparks-setup-step-title", text: title });

	return stepEl.createDiv("sparks-setup-step-content");
}

export interface Snippet {
	/** As in "Copied the set-up". */
	readonly what: string;
	readonly text: string;
	/** A part of the text that is copied but not shown, since a screen may be shared or recorded. */
	readonly secret?: string;
}

const DOTS = "•".repeat(12);

export function drawSnippet(parentEl: HTMLElement, snippet: Snippet): ButtonComponent {
	const { what, text, secret } = snippet;
	const shown = secret ? text.replace(secret, DOTS) : text;
	const snippetEl = parentEl.createDiv("sparks-snippet");
	const textEl = snippetEl.createEl("pre", { cls: "sparks-text", text: shown });
	const button = new ButtonComponent(snippetEl)
		.setButtonText("Copy")
		.onClick(() => copy(text, what));

	button.buttonEl.setAttr("aria-label", `Copy ${what}`);

	// Someone who selects the text and copies it must not get the dots that hide a token.
	if (secret) {
		textEl.addEventListener("copy", (event) => {
			const selected = textEl.win.getSelection()?.toString() ?? "";

			event.clipboardData?.setData("text/plain", selected.replace(DOTS, secret));
			event.preventDefault();
		});
	}

	return button;
}

export function drawNote(parentEl: HTMLElement, text: string): HTMLElement {
	return parentEl.createDiv({ cls: "sparks-note", text });
}

const ICONS = { waiting: "circle-dashed", connected: "circle-check", failed: "circle-alert" };

/** Says how the connection stands. The element should be a live region. */
export function showStanding(el: HTMLElement, standing: keyof typeof ICONS, text: string): void {
	// A screen reader would repeat it for each of the agent's requests.
	if (el.getText() === text) return;

	el.empty();
	el.dataset.standing = standing;
	setIcon(el.createSpan("sparks-standing-icon"), ICONS[standing]);
	el.createSpan({ text });
}
