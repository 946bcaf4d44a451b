// Small parts that the pane and the dialogs draw alike.
import { setIcon, setTooltip } from "obsidian";
import { randomHex } from "../vault/bytes";
import { attempt } from "./notices";

/** A real button, which the keyboard can reach. Obsidian's own icon buttons are divs. */
export function addIconButton(
	parentEl: HTMLElement,
	icon: string,
	label: string,
	action: () => unknown,
): HTMLButtonElement {
	const el = parentEl.createEl("button", "clickable-icon nav-action-button");

	setIcon(el, icon);
	setTooltip(el, label);
	el.addEventListener("click", () => void attempt(action));

	return el;
}

export function addCheckbox(parentEl: HTMLElement, text: string): HTMLInputElement {
	const labelEl = parentEl.createEl("label", "sparks-checkbox");
	const boxEl = labelEl.createEl("input", { type: "checkbox" });

	labelEl.appendText(text);

	return boxEl;
}

export function addLink(
	parentEl: HTMLElement,
	text: string,
	follow: (event: MouseEvent) => unknown,
): void {
	parentEl.createEl("a", { text, href: "#" }).addEventListener("click", (event) => {
		event.preventDefault();
		void attempt(() => follow(event));
	});
}

/**
 * Names a list or a region for screen readers. Obsidian would show an `aria-label` as a tooltip,
 * over whichever part the pointer is on.
 */
export function nameQuietly(el: HTMLElement, name: string, holderEl = el): void {
	const id = `sparks-label-${randomHex(12)}`;

	holderEl.createSpan({ text: name, attr: { id, hidden: "" } });
	el.setAttr("aria-labelledby", id);
}

/** For a live region, which a screen reader says again each time that it is set. */
export function setLiveText(el: HTMLElement, text: string): void {
	if (el.textContent !== text) el.setText(text);
}
