import type { EngineState } from "../../../operations/engine";
import { SCOPE_NAMES, SEARCH_SCOPES, type SearchScope } from "../../../operations/hit-text";
import { count } from "../../../vault/wording";
import { setLiveText } from "../../elements";

/** The strip under the box: where to search, and how the search went. */
export class SearchBar {
	readonly el = createDiv("sparks-search-bar");
	readonly #buttons = new Map<SearchScope, HTMLElement>();
	readonly #statusEl: HTMLElement;
	#status = "";
	#progress: string | undefined;

	constructor(choose: (scope: SearchScope) => void) {
		const groupEl = this.el.createDiv({ cls: "sparks-search-scopes", attr: { role: "group" } });

		for (const scope of SEARCH_SCOPES) {
			const el = groupEl.createEl("button", { cls: "clickable-icon", text: SCOPE_NAMES[scope] });

			el.addEventListener("click", () => choose(scope));
			this.#buttons.set(scope, el);
		}

		this.#statusEl = this.el.createDiv({ cls: "sparks-search-status", attr: { role: "status" } });
	}

	showScope(chosen: SearchScope): void {
		for (const [scope, el] of this.#buttons) el.setAttr("aria-pressed", String(scope === chosen));
	}

	showStatus(text: string): void {
		this.#status = text;
		this.#draw();
	}

	/** While the vault is being indexed, that is shown in place of the status. */
	showState(state: EngineState): void {
		this.#progress = state.phase === "indexing" ? progressOf(state) : undefined;
		this.#draw();
	}

	#draw(): void {
		setLiveText(this.#statusEl, this.#progress ?? this.#status);
	}
}

function progressOf({ done, total }: { done: number; total: number }): string {
	return total > 0 ? `Indexing ${done} of ${count(total, "file")}…` : "Indexing…";
}
