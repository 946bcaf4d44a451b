import { type Instruction, type Modifier, Keymap, Platform, SuggestModal } from "obsidian";
import type { Engine } from "../../../operations/engine";
import {
	correctionNote,
	noMatchNote,
	SEARCH_SCOPES,
	type SearchScope,
} from "../../../operations/hit-text";
import { isNote } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import type { SearchHit, SearchResult } from "../../../wiki/search/search";
import { attempt, explain, warn } from "../../notices";
import { openNote } from "../../open-note";
import type { Workbench } from "../../person";
import { openModals } from "../open-modals";
import { drawHit, drawSyntaxHint } from "./draw";
import { insertLink, viewBeingEdited } from "./insert-link";
import { SearchBar } from "./search-bar";
import { type Question, searchAsTyped } from "./typed-search";

/** A quicker answer comes with no sign of waiting, which would only flicker. */
const SLOW_MS = 250;

type Choice = MouseEvent | KeyboardEvent;

interface Answer {
	readonly hits: SearchHit[];
	readonly status: string;
	/** Stands in for the hits when there are none. */
	readonly emptyText: string;
}

/** Searches the wiki as the person types. */
export class SearchModal extends SuggestModal<SearchHit> {
	readonly #engine: Engine;
	readonly #bar = new SearchBar((scope) => this.#switchTo(scope));
	#searchScope: SearchScope = "pages";
	#answering: Promise<SearchHit[]> | undefined;
	#unsubscribe: (() => void) | undefined;

	constructor({ app, engine }: Workbench) {
		super(app);
		this.#engine = engine;
		this.modalEl.addClass("sparks-search");
		this.resultContainerEl.before(this.#bar.el);
		this.#bar.showScope(this.#searchScope);
		this.setPlaceholder("Search the wiki…");
		this.setInstructions(instructions());

		this.#onKey(["Mod"], "Enter", (event) => this.#onEnter(event));
		this.#onKey(["Alt"], "Enter", (event) => this.#onEnter(event));

		SEARCH_SCOPES.forEach((scope, index) =>
			this.#onKey(["Mod"], String(index + 1), () => this.#switchTo(scope)),
		);
	}

	override open(): void {
		openModals.add(this);
		super.open();
		this.#bar.showState(this.#engine.state);
		this.#unsubscribe = this.#engine.subscribe(() => this.#bar.showState(this.#engine.state));
	}

	override close(): void {
		this.#unsubscribe?.();
		if (openModals.delete(this)) super.close();
	}

	/** Obsidian draws whichever answer comes last, so every key that is waiting gets the newest. */
	override getSuggestions(): Promise<SearchHit[]> {
		return (this.#answering ??= this.#answerLatest());
	}

	override renderSuggestion(hit: SearchHit, el: HTMLElement): void {
		drawHit(el, hit);
	}

	override onNoSuggestion(): void {
		this.resultContainerEl.empty();
		this.resultContainerEl.createDiv({ cls: "suggestion-empty", text: this.emptyStateText });
		drawSyntaxHint(this.resultContainerEl);
	}

	override selectSuggestion(hit: SearchHit, event: Choice): void {
		if (this.#answering && event.type === "keydown") {
			// The list has yet to follow the last key, and Enter meant the best for what was typed.
			void this.#answering.then(([best]) => {
				if (best && openModals.has(this)) this.selectSuggestion(best, event);
			});
		} else if (wantsLink(event) && !viewBeingEdited(this.app)) {
			warn("To insert a link, search from a note that you are editing.");
		} else {
			super.selectSuggestion(hit, event);
		}
	}

	override onChooseSuggestion({ path, line }: SearchHit, event: Choice): void {
		const view = wantsLink(event) && viewBeingEdited(this.app);
		const place = { path, line: isNote(path) ? line : undefined };

		void attempt(() =>
			view ? insertLink(this.app, view, path) : openNote(this.app, place, Keymap.isModEvent(event)),
		);
	}

	#onKey(modifiers: Modifier[], key: string, act: (event: KeyboardEvent) => void): void {
		this.scope.register(modifiers, key, (event) => {
			act(event);

			return false;
		});
	}

	#onEnter(event: KeyboardEvent): void {
		if (!event.isComposing) this.selectActiveSuggestion(event);
	}

	#switchTo(scope: SearchScope): void {
		this.#searchScope = scope;
		this.#bar.showScope(scope);
		this.inputEl.focus();

		// The API has no other way to ask for the suggestions again.
		this.inputEl.trigger("input");
	}

	/** One search at a time: keys that come meanwhile cost one more, and its answer is dropped. */
	async #answerLatest(): Promise<SearchHit[]> {
		const slow = window.setTimeout(() => this.#bar.showStatus("Searching…"), SLOW_MS);
		let question: Question;
		let answer: Answer;

		do {
			question = { text: this.inputEl.value, scope: this.#searchScope };
			answer = await this.#answer(question);
		} while (question.text !== this.inputEl.value || question.scope !== this.#searchScope);

		window.clearTimeout(slow);
		this.#answering = undefined;
		this.emptyStateText = answer.emptyText;
		this.#bar.showStatus(answer.status);

		return answer.hits;
	}

	async #answer(question: Question): Promise<Answer> {
		const none = (emptyText: string): Answer => ({ hits: [], status: "", emptyText });

		if (question.text.trim() === "") return none("Type a few words, or a whole question.");

		try {
			const found = await searchAsTyped(this.#engine, question);
			const emptyText = noMatchNote(question.scope);

			return { hits: [...found.results], status: statusOf(found), emptyText };
		} catch (error) {
			return none(explain(error));
		}
	}
}

function wantsLink(event: Choice): boolean {
	return event.altKey && !Keymap.isModEvent(event);
}

function statusOf(found: SearchResult): string {
	const { results, total } = found;
	const shown = results.length < total ? `Best ${results.length} of ` : "";

	return `${correctionNote(found)} ${total > 0 ? shown + count(total, "result") : ""}`.trim();
}

function instructions(): Instruction[] {
	const [mod, alt] = Platform.isMacOS ? ["⌘", "⌥"] : ["ctrl", "alt"];

	return [
		{ command: "↵", purpose: "to open" },
		{ command: `${mod} ↵`, purpose: "to open in new tab" },
		{ command: `${alt} ↵`, purpose: "to insert link" },
		{ command: `${mod} 1–${SEARCH_SCOPES.length}`, purpose: "to switch scope" },
	];
}
