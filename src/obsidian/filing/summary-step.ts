import { setIcon } from "obsidian";
import { stemOf } from "../../vault/paths";
import { count } from "../../vault/wording";
import type { Sitting } from "./sitting";
import { drawOption, pressAmong, type Option, type Step } from "./step";
import { describeChoice } from "./wording";

interface Line {
	readonly icon: string;
	readonly text: string;
	readonly amount: string;
}

/** What finalize is about to do. */
export class SummaryStep implements Step {
	readonly #listEl: HTMLElement;
	readonly #options: Option[] = [];

	constructor(parentEl: HTMLElement, sitting: Sitting, redraw: () => void) {
		const { undecided, filing } = sitting;

		this.#listEl = parentEl.createEl("ul", { cls: "sparks-outcomes", attr: { tabindex: -1 } });

		for (const { icon, text, amount } of [entryLines, linkLines, sourceLines].flatMap((of) =>
			of(sitting),
		)) {
			const el = this.#listEl.createEl("li");

			setIcon(el.createSpan("sparks-icon"), icon);
			el.createSpan({ cls: "sparks-option-label", text, attr: { dir: "auto" } });
			el.createSpan({ cls: "sparks-outcome-amount", text: amount });
		}

		if (undecided.length > 0) {
			this.#options.push({
				key: "a",
				icon: "archive",
				label: `Archive ${count(undecided.length, "undecided entry", "undecided entries")}`,
				run() {
					sitting.archiveUndecided();
					redraw();
				},
			});
		}

		for (const option of this.#options) drawOption(parentEl.createDiv("sparks-marks"), option);

		const later = count(filing.remaining, "more entry waits", "more entries wait");

		parentEl.createEl("p", {
			cls: "sparks-note",
			text:
				"Finalize does all of this as one change, which you can undo. " +
				"Each entry that leaves the inbox is kept in the archive." +
				(filing.remaining > 0 ? ` ${later} for the next ingest.` : ""),
		});
	}

	focus(): void {
		this.#listEl.focus();
	}

	press(key: string): void {
		pressAmong(this.#options, key);
	}
}

function entryLines(sitting: Sitting): Line[] {
	const order = ["page", "new", "task", "archive", "leave"];
	const lines = new Map<string, { icon: string; text: string; entries: number }>();

	const choices = sitting.filing.entries
		.map((entry) => sitting.choiceFor(entry) ?? { kind: "leave" as const })
		.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));

	for (const choice of choices) {
		const key = "path" in choice ? choice.path : choice.kind;

		lines.set(key, { ...describeChoice(choice), entries: (lines.get(key)?.entries ?? 0) + 1 });
	}

	return [...lines.values()].map(({ entries, ...line }) => ({
		...line,
		amount: count(entries, "entry", "entries"),
	}));
}

function linkLines({ newPages }: Sitting): Line[] {
	return newPages.flatMap(({ linkFrom, title }) =>
		linkFrom ? [{ icon: "link", text: `${stemOf(linkFrom)} → ${title}`, amount: "1 link" }] : [],
	);
}

function sourceLines(sitting: Sitting): Line[] {
	const marks = [
		["ingest", "file-check", "Recorded as ingested"],
		["skip", "file-x", "Skipped"],
		["leave", "files", "Still waiting"],
	] as const;

	return marks.flatMap(([mark, icon, text]) => {
		const files = sitting.marked(mark);

		return files > 0 ? [{ icon, text, amount: count(files, "source file") }] : [];
	});
}
