import { Queue } from "../../vault/scheduling";
import type { EntryToFile } from "../../wiki/filing/filing";
import { addIconButton } from "../elements";
import { keyOf } from "../keys";
import { explain } from "../notices";
import { EntryStep } from "./entry-step";
import type { Sitting } from "./sitting";
import { SourcesStep } from "./sources-step";
import type { Step } from "./step";
import { StepList } from "./step-list";
import { SummaryStep } from "./summary-step";

/** The entry on that line of the inbox, or another step. Otherwise it is the first undecided entry. */
export type Start = { readonly line: number } | "sources" | "summary" | undefined;

const STEP_KEYS = /^(?:[a-z\d]|arrow(?:up|down|left|right))$/;

/** Shows one step at a time: each entry, then any source files, then the summary. */
export class Stepper {
	readonly #sitting: Sitting;
	readonly #list: StepList;
	readonly #titleEl: HTMLElement;
	readonly #arrowEls: readonly HTMLElement[];
	readonly #stepEl: HTMLElement;
	readonly #errorEl: HTMLElement;
	/** A choice is checked before the next step shows, and a key typed meanwhile is for that step. */
	readonly #queue = new Queue();
	#step: Step | undefined;
	#at = 0;
	#choosing: Promise<void> | undefined;

	/** @param onStep Is told, as each step is shown, whether that is the summary. */
	constructor(
		parentEl: HTMLElement,
		sitting: Sitting,
		private readonly onStep: (isSummary: boolean) => void,
	) {
		const el = parentEl.createDiv("sparks-filing-columns");

		this.#sitting = sitting;
		this.#list = new StepList(el, sitting, (step, keepsFocus) => this.#show(step, keepsFocus));

		const panelEl = el.createDiv({ cls: "sparks-filing-step-panel", attr: { role: "tabpanel" } });
		const headerEl = panelEl.createDiv("sparks-filing-step-header");

		this.#titleEl = headerEl.createDiv({
			cls: "sparks-filing-step-name",
			attr: { role: "status" },
		});
		this.#arrowEls = [
			this.#drawArrow(headerEl, "chevron-left", "Previous", -1),
			this.#drawArrow(headerEl, "chevron-right", "Next", 1),
		];

		this.#errorEl = panelEl.createDiv({ cls: "sparks-error", attr: { role: "alert" } });
		this.#stepEl = panelEl.createDiv("sparks-filing-step");
		this.#list.draw();
	}

	start(start: Start): void {
		const { entries } = this.#sitting.filing;
		const [undecided] = this.#sitting.undecided;
		const wanted = typeof start === "object" && entries.find(({ line }) => line === start.line);
		const entry = start === "sources" ? undefined : wanted || undecided;

		if (start === "summary") this.#show(this.#list.length - 1);
		else this.#show(entry ? entries.indexOf(entry) : entries.length);
	}

	onChoicesChanged(): void {
		this.#list.draw();
	}

	/** Resolves once every key so far has had its effect. */
	async settled(): Promise<void> {
		await this.#queue.drained();
		await this.#choosing;
	}

	onKey(event: KeyboardEvent): void {
		const key = keyOf(event);
		const isModified = event.ctrlKey || event.metaKey || event.altKey;
		const isTyping = (event.target as HTMLElement).matches("input");

		if (event.defaultPrevented || isModified || isTyping || !STEP_KEYS.test(key)) return;

		event.preventDefault();

		// A letter that is held down would decide the whole inbox unseen.
		if (event.repeat && key.length === 1) return;

		void this.#queue.run(async () => {
			await this.#choosing;

			// If another dialog has opened meanwhile, the key was the start of a title or a search.
			const { doc } = this.#stepEl;

			if (this.#stepEl.closest(".modal")?.contains(doc.activeElement)) this.#press(key);
		});
	}

	#press(key: string): void {
		if (key === "arrowleft") this.#show(this.#at - 1);
		else if (key === "arrowright") this.#show(this.#at + 1);
		else this.#step?.press(key);
	}

	#show(step: number, listKeepsFocus = false): void {
		const last = this.#list.length - 1;
		const [previousEl, nextEl] = this.#arrowEls;

		this.#at = Math.max(0, Math.min(step, last));
		this.#errorEl.empty();
		this.#stepEl.empty();
		this.#step = this.#create();

		previousEl?.setAttr("aria-disabled", this.#at === 0);
		nextEl?.setAttr("aria-disabled", this.#at === last);
		this.onStep(this.#at === last);
		this.#list.select(this.#at, listKeepsFocus);
		if (!listKeepsFocus) this.#step.focus();
	}

	#create(): Step {
		const sitting = this.#sitting;
		const { entries } = sitting.filing;
		const entry = entries[this.#at];

		if (entry) {
			this.#titleEl.setText(`Entry ${this.#at + 1} of ${entries.length}`);

			return this.#stepFor(entry, this.#at);
		}

		const isSummary = this.#at === this.#list.length - 1;

		this.#titleEl.setText(isSummary ? "Summary" : "Source files");

		return isSummary
			? new SummaryStep(this.#stepEl, sitting, () => this.#show(this.#at))
			: new SourcesStep(this.#stepEl, sitting);
	}

	#stepFor(entry: EntryToFile, at: number): Step {
		const moveOn = (): void => this.#show(at + 1);

		return new EntryStep(this.#stepEl, this.#sitting, entry, {
			moveOn,
			ask: (opening) => this.#waitFor(opening),
			choose: (choice) => this.#waitFor(this.#sitting.choose(entry, choice).then(moveOn)),
		});
	}

	#waitFor(work: Promise<void>): void {
		this.#choosing = work.catch((error: unknown) => this.#errorEl.setText(explain(error)));
	}

	#drawArrow(parentEl: HTMLElement, icon: string, label: string, by: number): HTMLElement {
		const el = addIconButton(parentEl, icon, label, () => this.#show(this.#at + by));

		el.setAttr("aria-keyshortcuts", by < 0 ? "ArrowLeft" : "ArrowRight");

		return el;
	}
}
