import { DropdownComponent, TextComponent } from "obsidian";
import type { QueryFilters } from "../../../wiki/query/filters";
import { addCheckbox } from "../../elements";

type Flag = "stale" | "orphan" | "thin";
type TextFilter = Exclude<keyof QueryFilters, Flag | "scope">;

const FLAGS: Record<Flag, string> = { stale: "Stale", orphan: "Orphaned", thin: "Thin" };

const MORE_FILTERS: readonly [filter: TextFilter, label: string][] = [
	["title", "Title"],
	["alias", "Alias"],
	["maturity", "Maturity"],
	["links_to", "Links to"],
	["linked_from", "Linked from"],
	["cites", "Cites source"],
	["field", "Has property"],
	["value", "With value"],
];

/** Every filter of a query. The three that are used most are in view, and the rest unfold. */
export class QueryForm {
	readonly el: HTMLElement;
	readonly #readers = new Map<keyof QueryFilters, () => string | boolean>();

	constructor(parentEl: HTMLElement, types: readonly string[]) {
		this.el = parentEl.createDiv("sparks-query-form");

		const mainEl = this.el.createDiv("sparks-fields");

		this.#addText(mainEl, "prefix", "Name starts with");
		this.#addChoice(mainEl, "type", "Type", [["", "Any"], ...types.map((t) => [t, t] as const)]);
		this.#addText(mainEl, "tag", "Tag");

		const detailsEl = this.el.createEl("details");

		detailsEl.createEl("summary", { text: "More filters" });
		this.#addMore(detailsEl);
	}

	/** Only those that are filled in. */
	filters(): QueryFilters {
		const values = [...this.#readers].map(([filter, read]) => [filter, read()] as const);

		return Object.fromEntries(values.filter(([, value]) => value));
	}

	#addMore(parentEl: HTMLElement): void {
		const fieldsEl = parentEl.createDiv("sparks-fields");
		const flagsEl = parentEl.createDiv("sparks-flags");

		for (const [filter, label] of MORE_FILTERS) this.#addText(fieldsEl, filter, label);

		this.#addChoice(fieldsEl, "scope", "Look in", [
			["pages", "Pages"],
			["sources", "Sources"],
		]);

		for (const [flag, label] of Object.entries(FLAGS)) {
			const boxEl = addCheckbox(flagsEl, label);

			this.#readers.set(flag as Flag, () => boxEl.checked);
		}
	}

	#addText(parentEl: HTMLElement, filter: TextFilter, label: string): void {
		const text = new TextComponent(parentEl.createEl("label", { text: label }));

		this.#readers.set(filter, () => text.getValue().trim());
	}

	#addChoice(
		parentEl: HTMLElement,
		filter: keyof QueryFilters,
		label: string,
		options: readonly (readonly [value: string, name: string])[],
	): void {
		const dropdown = new DropdownComponent(parentEl.createEl("label", { text: label }));

		for (const [value, name] of options) dropdown.addOption(value, name);
		this.#readers.set(filter, () => dropdown.getValue());
	}
}
