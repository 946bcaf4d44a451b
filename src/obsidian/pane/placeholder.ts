import { ButtonComponent, setIcon } from "obsidian";
import { attempt } from "../notices";

/** What a pane says when it has no list to show. */
export interface Placeholder {
	readonly icon: string;
	readonly title: string;
	readonly text: string;
	readonly progress?: { readonly done: number; readonly total: number };
	readonly action?: { readonly label: string; run(): unknown };
}

const shown = new WeakMap<HTMLElement, string>();

/** Undefined clears it. The same one again is left alone, so that its button keeps the focus. */
export function showPlaceholder(el: HTMLElement, placeholder: Placeholder | undefined): void {
	const version = JSON.stringify(placeholder ?? null);
	if (shown.get(el) === version) return;

	shown.set(el, version);
	el.empty();
	if (!placeholder) return;

	const { icon, title, text, progress, action } = placeholder;
	const boxEl = el.createDiv("sparks-placeholder");

	setIcon(boxEl.createDiv("sparks-placeholder-icon"), icon);
	boxEl.createDiv({ cls: "sparks-placeholder-title", text: title });
	boxEl.createDiv({ cls: "sparks-placeholder-text", text });

	if (progress) {
		boxEl.createEl("progress", {
			attr: { value: progress.done, max: progress.total, "aria-label": title },
		});
	}

	if (action) {
		new ButtonComponent(boxEl)
			.setButtonText(action.label)
			.setCta()
			.onClick(() => attempt(() => action.run()));
	}
}
