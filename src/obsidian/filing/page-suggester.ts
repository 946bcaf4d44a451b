import { type App, type FuzzyMatch, FuzzySuggestModal, renderResults } from "obsidian";
import { stemOf } from "../../vault/paths";
import { openModals } from "../modals/open-modals";

interface Page {
	readonly path: string;
	readonly title: string;
}

/** The pages that an entry can go into, found by title or file name. */
export class PageSuggester extends FuzzySuggestModal<Page> {
	readonly #pages: Page[];
	readonly #choose: (page: Page) => void;

	constructor(app: App, pages: Page[], choose: (page: Page) => void) {
		super(app);
		this.#pages = pages;
		this.#choose = choose;
		this.emptyStateText = "No page matches.";
		this.setPlaceholder("File into a page…");

		this.setInstructions([
			{ command: "↑↓", purpose: "to navigate" },
			{ command: "↵", purpose: "to file" },
			{ command: "esc", purpose: "to go back" },
		]);
	}

	override open(): void {
		openModals.add(this);
		super.open();
	}

	override close(): void {
		if (openModals.delete(this)) super.close();
	}

	override getItems(): Page[] {
		return this.#pages;
	}

	override getItemText({ title, path }: Page): string {
		return title === stemOf(path) ? title : `${title} ${stemOf(path)}`;
	}

	override renderSuggestion({ item, match }: FuzzyMatch<Page>, el: HTMLElement): void {
		const matches = match.matches.filter(([start]) => start < item.title.length);

		renderResults(el.createDiv({ attr: { dir: "auto" } }), item.title, { ...match, matches });
		el.createDiv({ cls: "suggestion-note", text: item.path });
	}

	override onChooseItem(page: Page): void {
		this.#choose(page);
	}
}
