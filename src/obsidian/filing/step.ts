import { setIcon } from "obsidian";

/** What the dialog shows at one time: an entry, the source files, or the summary. */
export interface Step {
	focus(): void;
	/** Takes a key that has no modifier but Shift, as `keyOf` gives it. */
	press(key: string): void;
}

export interface Option {
	readonly key: string;
	readonly icon: string;
	readonly label: string;
	readonly hint?: string;
	readonly isChosen?: boolean;
	run(): void;
}

export function drawOption(parentEl: HTMLElement, option: Option): HTMLElement {
	const { key, icon, label, hint, isChosen } = option;
	const attr = { "aria-keyshortcuts": key.toUpperCase(), "aria-pressed": isChosen ?? null };
	const el = parentEl.createEl("button", { cls: "sparks-option", attr });

	setIcon(el.createSpan("sparks-icon"), isChosen ? "check" : icon);
	el.createSpan({ cls: "sparks-option-label", text: label, attr: { dir: "auto" } });
	if (hint) el.createSpan({ cls: "sparks-option-hint", text: hint });
	el.createEl("kbd", { text: key.toUpperCase(), attr: { "aria-hidden": true } });
	el.addEventListener("click", () => option.run());

	return el;
}

export function pressAmong(options: readonly Option[], key: string): void {
	options.find((option) => option.key === key)?.run();
}
