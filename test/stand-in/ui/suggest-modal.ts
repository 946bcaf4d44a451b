import type { FuzzyMatch, Instruction } from "obsidian";
import type { App } from "../app";
import { guarded } from "../core/failures";
import { Modal } from "./modal";
import { prepareFuzzySearch, renderResults } from "./text-search";

type ChoiceEvent = MouseEvent | KeyboardEvent;

export abstract class SuggestModal<T> extends Modal {
	limit = 100;
	emptyStateText = "No results found.";
	inputEl: HTMLInputElement;
	resultContainerEl: HTMLElement;

	readonly #instructionsEl: HTMLElement;
	#shown: T[] = [];
	#selected = 0;

	constructor(app: App) {
		super(app);

		this.modalEl.className = "prompt";
		this.modalEl.empty();
		this.inputEl = this.modalEl
			.createDiv("prompt-input-container")
			.createEl("input", { cls: "prompt-input", type: "text" });
		this.resultContainerEl = this.modalEl.createDiv("prompt-results");
		this.#instructionsEl = this.modalEl.createDiv("prompt-instructions");

		this.inputEl.addEventListener("input", () => guarded(() => this.#suggest()));
		this.scope.register([], "ArrowDown", () => (this.#select(this.#selected + 1), false));
		this.scope.register([], "ArrowUp", () => (this.#select(this.#selected - 1), false));
		this.scope.register([], "Enter", (event) => (this.selectActiveSuggestion(event), false));
	}

	abstract getSuggestions(query: string): T[] | Promise<T[]>;
	abstract renderSuggestion(value: T, el: HTMLElement): void;
	abstract onChooseSuggestion(value: T, event: ChoiceEvent): void;

	/** A subclass that overrides this without calling it gets no suggestions until a key is typed. */
	override onOpen(): Promise<void> {
		this.inputEl.value = "";

		return this.#suggest();
	}

	setPlaceholder(placeholder: string): void {
		this.inputEl.placeholder = placeholder;
	}

	setInstructions(instructions: Instruction[]): void {
		this.#instructionsEl.empty();

		for (const { command, purpose } of instructions) {
			const el = this.#instructionsEl.createDiv("prompt-instruction");
			el.createSpan({ cls: "prompt-instruction-command", text: command });
			el.createSpan({ text: purpose });
		}
	}

	onNoSuggestion(): void {
		this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
	}

	/** The modal closes first, so `onClose` runs before the choice is known. */
	selectSuggestion(value: T, event: ChoiceEvent): void {
		this.close();
		guarded(() => this.onChooseSuggestion(value, event));
	}

	selectActiveSuggestion(event: ChoiceEvent): void {
		if (this.#shown.length > 0) this.selectSuggestion(this.#shown[this.#selected]!, event);
	}

	async #suggest(): Promise<void> {
		const found = this.getSuggestions(this.inputEl.value);
		this.#shown = (Array.isArray(found) ? found : await found).slice(0, this.limit);
		this.resultContainerEl.empty();
		if (this.#shown.length === 0) return this.onNoSuggestion();

		for (const value of this.#shown) {
			const el = this.resultContainerEl.createDiv("suggestion-item");
			el.addEventListener("click", (event) => this.selectSuggestion(value, event));
			this.renderSuggestion(value, el);
		}

		this.#select(0);
	}

	#select(index: number): void {
		const items = this.resultContainerEl.findAll(".suggestion-item");
		this.#selected = (index + items.length) % items.length;

		items.forEach((el, place) => el.toggleClass("is-selected", place === this.#selected));
		items[this.#selected]?.scrollIntoView({ block: "nearest" });
	}
}

export abstract class FuzzySuggestModal<T> extends SuggestModal<FuzzyMatch<T>> {
	abstract getItems(): T[];
	abstract getItemText(item: T): string;
	abstract onChooseItem(item: T, event: ChoiceEvent): void;

	getSuggestions(query: string): FuzzyMatch<T>[] {
		const search = prepareFuzzySearch(query);
		const found = this.getItems().flatMap((item) => {
			const match = search(this.getItemText(item));

			return match ? [{ item, match }] : [];
		});

		return found.sort((a, b) => b.match.score - a.match.score);
	}

	renderSuggestion({ item, match }: FuzzyMatch<T>, el: HTMLElement): void {
		renderResults(el, this.getItemText(item), match);
	}

	onChooseSuggestion({ item }: FuzzyMatch<T>, event: ChoiceEvent): void {
		return this.onChooseItem(item, event);
	}
}
