import type { App } from "obsidian";
import type { DocumentUsage } from "../../../memory/documents/documents";
import { followItem } from "../items";

/** From this share of its limit, a document has little room for another line. */
const NEARLY_FULL = 0.9;

/** How full each bounded document is. One that has been written opens its note. */
export class DocumentMeters {
	readonly #app: App;
	readonly #el: HTMLElement;
	/** Kept between drawings, so that the focus stays where it is. */
	readonly #buttons = new Map<string, HTMLButtonElement>();

	constructor(app: App, parentEl: HTMLElement) {
		this.#app = app;
		this.#el = parentEl.createDiv("sparks-meters");
	}

	show(documents: readonly DocumentUsage[]): void {
		for (const usage of documents) {
			const buttonEl = this.#buttons.get(usage.doc) ?? this.#el.createEl("button", "sparks-meter");
			const { path } = usage;

			this.#buttons.set(usage.doc, buttonEl);
			buttonEl.disabled = path === undefined;
			buttonEl.onclick = (event) => path && followItem(this.#app, { path }, event);
			draw(buttonEl, usage);
		}
	}
}

function draw(buttonEl: HTMLElement, { doc, used, limit = used }: DocumentUsage): void {
	const isOver = used > limit;
	const share = `${used.toLocaleString()} of ${limit.toLocaleString()}`;
	const amount = isOver ? `Too long: ${share}` : `${share} characters`;

	// Drawing it again between a press and its release would lose the click.
	if (buttonEl.textContent === doc + amount) return;

	buttonEl.empty();
	buttonEl.toggleClass("mod-full", used >= NEARLY_FULL * limit);
	buttonEl.toggleClass("mod-over", isOver);
	buttonEl.createSpan({ cls: "sparks-meter-name", text: doc });
	buttonEl.createSpan({ cls: "sparks-meter-amount", text: amount });
	buttonEl.createSpan("sparks-meter-track").setCssProps({
		"--sparks-used": `${Math.min(100, (100 * used) / limit)}%`,
	});
}
