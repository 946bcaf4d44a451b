import { SearchComponent } from "obsidian";
import type { Item } from "./items";

export interface FilterEvents {
	readonly change: () => void;
	/** Down, Enter, or Escape in an empty box: the keyboard goes on to the list. */
	readonly leave: () => void;
}

const searchTexts = new WeakMap<Item, string>();

/** The box above a list. An item matches when it has every word, in any case and with any accents. */
export class ListFilter {
	readonly el: HTMLElement;
	readonly #search: SearchComponent;
	readonly #events: FilterEvents;
	#words: readonly string[] = [];

	/** @param label Such as "Filter changes". */
	constructor(parentEl: HTMLElement, label: string, events: FilterEvents) {
		this.el = parentEl.createDiv("sparks-filter");
		this.#events = events;
		this.#search = new SearchComponent(this.el).setPlaceholder("Filter…");
		this.#search.onChange(() => this.#read());
		this.#search.inputEl.setAttr("aria-label", label);
		this.#search.inputEl.addEventListener("keydown", (event) => this.#onKey(event));
	}

	get text(): string {
		return this.#search.getValue().trim();
	}

	get isActive(): boolean {
		return this.#words.length > 0;
	}

	/** A word may also be in the title of the items' group. */
	matching(items: readonly Item[], groupTitle: string): readonly Item[] {
		const title = plain(groupTitle);
		const words = this.#words.filter((word) => !title.includes(word));

		return items.filter((item) => words.every((word) => searchTextOf(item).includes(word)));
	}

	focus(): void {
		this.#search.inputEl.focus();
		this.#search.inputEl.select();
	}

	clear(): void {
		this.#search.setValue("");
		this.#read();
	}

	#read(): void {
		this.#words = plain(this.text).split(/\s+/).filter(Boolean);
		this.#events.change();
	}

	#onKey(event: KeyboardEvent): void {
		if (event.isComposing || !["ArrowDown", "Enter", "Escape"].includes(event.key)) return;

		event.preventDefault();

		if (event.key === "Escape" && this.isActive) this.clear();
		else this.#events.leave();
	}
}

function searchTextOf(item: Item): string {
	let text = searchTexts.get(item);

	if (text === undefined) {
		text = plain([item.title, item.aside, item.detail, item.place.path, item.keywords].join("\n"));
		searchTexts.set(item, text);
	}

	return text;
}

function plain(text: string): string {
	return text
		.normalize("NFD")
		.replace(/[\u0300-\u036f]/g, "")
		.normalize("NFC")
		.toLowerCase();
}
