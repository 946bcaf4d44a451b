import { type App, type FuzzyMatch, FuzzySuggestModal, renderResults } from "obsidian";
import { attempt } from "../notices";
import { openModals } from "./open-modals";

export interface Picking<Item> {
	readonly items: readonly Item[];
	readonly placeholder: string;
	/** What Enter does, as in "to file". */
	readonly purpose: string;
	readonly noMatch: string;
	/** The note is shown under the title. The keywords are searched, and not shown. */
	describe(item: Item): { title: string; note?: string; keywords?: string };
	choose(item: Item): unknown;
}

/** Lets the person find one item of many by typing. */
export class PickModal<Item> extends FuzzySuggestModal<Item> {
	readonly #picking: Picking<Item>;

	constructor(app: App, picking: Picking<Item>) {
		super(app);
		this.#picking = picking;
		this.emptyStateText = picking.noMatch;
		this.setPlaceholder(picking.placeholder);
		this.setInstructions([
			{ command: "↑↓", purpose: "to navigate" },
			{ command: "↵", purpose: picking.purpose },
			{ command: "esc", purpose: "to dismiss" },
		]);
	}

	override open(): void {
		openModals.add(this);
		super.open();
	}

	override close(): void {
		if (openModals.delete(this)) super.close();
	}

	override getItems(): Item[] {
		return [...this.#picking.items];
	}

	override getItemText(item: Item): string {
		const { title, keywords } = this.#picking.describe(item);

		return keywords ? `${title} ${keywords}` : title;
	}

	override renderSuggestion({ item, match }: FuzzyMatch<Item>, el: HTMLElement): void {
		const { title, note } = this.#picking.describe(item);
		const matches = match.matches.filter(([start]) => start < title.length);

		renderResults(el.createDiv({ attr: { dir: "auto" } }), title, { ...match, matches });
		if (note) el.createDiv({ cls: "suggestion-note", text: note });
	}

	override onChooseItem(item: Item): void {
		void attempt(() => this.#picking.choose(item));
	}
}
