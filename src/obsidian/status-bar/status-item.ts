import { type Plugin, setIcon, setTooltip } from "obsidian";
import { attempt } from "../notices";

export interface Status {
	readonly icon: string;
	/** Short, since all plugins share the bar. */
	readonly text: string;
	/** The tooltip, and what a screen reader says. It holds `text`, which speech input goes by. */
	readonly label: string;
	readonly tone?: "error" | "success";
	readonly open: () => unknown;
}

/** One part of the status bar: a button for the mouse and the keyboard, or nothing at all. */
export class StatusItem {
	readonly #el: HTMLElement;
	readonly #iconEl: HTMLElement;
	readonly #textEl: HTMLElement;
	#status: Status | undefined;

	constructor(plugin: Plugin) {
		const el = (this.#el = plugin.addStatusBarItem());
		const open = (): void => void attempt(() => this.#status?.open());

		el.addClass("sparks-status", "mod-clickable");
		el.setAttrs({ role: "button", tabindex: 0, hidden: "" });
		this.#iconEl = el.createSpan({ cls: "status-bar-item-icon", attr: { "aria-hidden": true } });
		this.#textEl = el.createSpan();

		plugin.registerDomEvent(el, "click", open);
		plugin.registerDomEvent(el, "keydown", (event) => {
			if (event.key !== "Enter" && event.key !== " ") return;

			event.preventDefault();
			open();
		});
	}

	show(status: Status | undefined): void {
		const earlier = this.#status;

		this.#status = status;
		this.#el.hidden = !status;

		if (!status || status.label === earlier?.label) return;
		if (status.icon !== earlier?.icon) setIcon(this.#iconEl, status.icon);

		this.#textEl.setText(status.text);
		this.#el.toggleClass("mod-error", status.tone === "error");
		this.#el.toggleClass("mod-success", status.tone === "success");
		setTooltip(this.#el, status.label, { placement: "top" });
	}
}
