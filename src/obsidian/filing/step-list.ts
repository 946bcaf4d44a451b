import { setIcon } from "obsidian";
import { gistOf } from "../labels";
import type { Sitting } from "./sitting";
import { describeChoice } from "./wording";

interface Row {
	readonly icon: string;
	readonly title: string;
	readonly detail: string;
	readonly isDone: boolean;
}

/** Every step beside the one that is shown, each with what was chosen for it. */
export class StepList {
	readonly #sitting: Sitting;
	readonly #rowEls: HTMLElement[];
	readonly #drawn: string[] = [];

	/** @param show Is told whether the list should keep the keyboard. */
	constructor(
		parentEl: HTMLElement,
		sitting: Sitting,
		show: (step: number, keepsFocus: boolean) => void,
	) {
		const attr = { role: "tablist", "aria-orientation": "vertical" };
		const listEl = parentEl.createDiv({ cls: "sparks-filing-steps", attr });

		this.#sitting = sitting;

		this.#rowEls = this.#rows().map((_, step) => {
			const el = listEl.createDiv({ cls: "sparks-filing-step-row", attr: { role: "tab" } });

			el.addEventListener("click", () => show(step, false));
			el.addEventListener("keydown", (event) => {
				const next = { ArrowDown: step + 1, ArrowUp: step - 1, Enter: step }[event.key];
				if (next === undefined || event.ctrlKey || event.metaKey) return;

				event.preventDefault();
				show(next, next !== step);
			});

			return el;
		});
	}

	get length(): number {
		return this.#rowEls.length;
	}

	select(step: number, takesFocus: boolean): void {
		this.#rowEls.forEach((el, each) => {
			el.setAttrs({ "aria-selected": each === step, tabindex: each === step ? 0 : -1 });
		});

		this.#rowEls[step]?.scrollIntoView({ block: "nearest" });
		if (takesFocus) this.#rowEls[step]?.focus();
	}

	draw(): void {
		this.#rows().forEach((row, step) => {
			const el = this.#rowEls[step];
			const version = JSON.stringify(row);
			if (!el || this.#drawn[step] === version) return;

			this.#drawn[step] = version;
			el.empty();
			el.toggleClass("is-done", row.isDone);
			setIcon(el.createDiv("sparks-icon"), row.icon);

			const textEl = el.createDiv("sparks-filing-step-text");

			textEl.createDiv({ cls: "sparks-filing-step-title", text: row.title, attr: { dir: "auto" } });
			textEl.createDiv({ cls: "sparks-filing-step-detail", text: row.detail });
		});
	}

	#rows(): Row[] {
		const sitting = this.#sitting;
		const { entries, sources } = sitting.filing;
		const marked = sources.length - sitting.marked("leave");
		const decided = entries.length - sitting.undecided.length;

		const ofEntries = entries.map((entry): Row => {
			const choice = sitting.choiceFor(entry);
			const { icon, text } = choice
				? describeChoice(choice)
				: { icon: "circle", text: "Undecided" };

			return { icon, title: gistOf(entry.content, 60), detail: text, isDone: choice !== undefined };
		});

		const ofSources: Row = {
			icon: "files",
			title: "Source files",
			detail: `${marked} of ${sources.length} marked`,
			isDone: marked > 0,
		};

		const detail = entries.length > 0 ? `${decided} of ${entries.length} decided` : "";

		return [
			...ofEntries,
			...(sources.length > 0 ? [ofSources] : []),
			{ icon: "list-checks", title: "Summary", detail, isDone: false },
		];
	}
}
