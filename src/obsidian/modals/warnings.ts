import { setIcon } from "obsidian";

export function showWarnings(parentEl: HTMLElement, warnings: readonly string[]): void {
	for (const text of warnings) {
		const el = parentEl.createDiv("sparks-warning");
		const attr = { role: "img", "aria-label": "Warning" };

		setIcon(el.createDiv({ cls: "sparks-icon mod-warning", attr }), "triangle-alert");
		el.createDiv({ text });
	}
}
