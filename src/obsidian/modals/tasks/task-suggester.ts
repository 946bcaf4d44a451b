import { type App, type FuzzyMatch, FuzzySuggestModal, renderResults } from "obsidian";
import type { Task } from "../../../wiki/tasks/tasks";
import { attempt } from "../../notices";
import { openModals } from "../open-modals";

/** The open tasks, found by their text or their section. */
export class TaskSuggester extends FuzzySuggestModal<Task> {
	readonly #tasks: Task[];
	readonly #choose: (task: Task) => Promise<void>;

	constructor(app: App, tasks: Task[], choose: (task: Task) => Promise<void>) {
		super(app);
		this.#tasks = tasks;
		this.#choose = choose;
		this.emptyStateText = "No open task matches.";
		this.setPlaceholder("Complete a task…");

		this.setInstructions([
			{ command: "↑↓", purpose: "to navigate" },
			{ command: "↵", purpose: "to complete" },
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

	override getItems(): Task[] {
		return this.#tasks;
	}

	override getItemText({ text, section = "" }: Task): string {
		return `${text} ${section}`;
	}

	override renderSuggestion({ item, match }: FuzzyMatch<Task>, el: HTMLElement): void {
		const matches = match.matches.filter(([start]) => start < item.text.length);

		renderResults(el.createDiv({ attr: { dir: "auto" } }), item.text, { ...match, matches });
		if (item.section) el.createDiv({ cls: "suggestion-note", text: item.section });
	}

	override onChooseItem(task: Task): void {
		void attempt(() => this.#choose(task));
	}
}
