import { setIcon, setTooltip } from "obsidian";
import { clip, count } from "../../vault/wording";
import type { PreparedEntry, PrepareResult } from "../../wiki/ingest/results";
import { copy } from "../notices";

/** Enough to know an entry by. Laying out a pasted book would freeze the window. */
const SHOWN_CHARACTERS = 2000;

/** The inbox entries of an ingest, each with a box that says whether to archive it. */
export class EntryChoices {
	readonly #boxes = new Map<number, HTMLInputElement>();

	constructor(parentEl: HTMLElement, { entries, remaining }: PrepareResult) {
		if (entries.length > 0) {
			const groupEl = parentEl.createDiv({ attr: { role: "group", "aria-label": "Entries" } });
			const headingEl = groupEl.createEl("label", "sparks-choices-heading");
			const allEl = headingEl.createEl("input", {
				type: "checkbox",
				attr: { "aria-label": "All entries" },
			});

			headingEl.createSpan({ text: count(entries.length, "entry", "entries") });
			for (const entry of entries) this.#boxes.set(entry.index, drawEntry(groupEl, entry));

			this.#linkAll(groupEl, allEl);
		}

		if (remaining > 0) {
			const text = `${count(remaining, "more entry waits", "more entries wait")} for the next ingest.`;

			parentEl.createEl("p", { cls: "sparks-note", text });
		}
	}

	/** The indexes to archive. */
	ticked(): number[] {
		return [...this.#boxes].filter(([, box]) => box.checked).map(([index]) => index);
	}

	#linkAll(groupEl: HTMLElement, allEl: HTMLInputElement): void {
		allEl.checked = true;

		groupEl.addEventListener("change", ({ target }) => {
			if (target === allEl) {
				for (const box of this.#boxes.values()) box.checked = allEl.checked;
			}

			const ticked = this.ticked().length;

			allEl.checked = ticked === this.#boxes.size;
			allEl.indeterminate = ticked > 0 && !allEl.checked;

			// Obsidian's checkboxes are styled by this attribute.
			allEl.setAttr("data-indeterminate", String(allEl.indeterminate));
		});
	}
}

function drawEntry(parentEl: HTMLElement, entry: PreparedEntry): HTMLInputElement {
	const { index, capture_date: date, content, source } = entry;
	const rowEl = parentEl.createDiv("sparks-entry");
	const labelEl = rowEl.createEl("label", "sparks-entry-heading");
	const textId = `sparks-entry-${index}`;

	const box = labelEl.createEl("input", {
		type: "checkbox",
		attr: { "aria-label": `Entry ${index}, ${date}`, "aria-describedby": textId },
	});

	box.checked = true;
	labelEl.createSpan({ cls: "sparks-entry-date", text: date });
	for (const text of badgesOf(entry)) labelEl.createSpan({ cls: "sparks-badge", text });

	rowEl.createDiv({
		cls: "sparks-entry-text",
		text: clip(content, SHOWN_CHARACTERS),
		attr: { id: textId, dir: "auto" },
	});

	const sourceEl = rowEl.createDiv("sparks-entry-source");
	sourceEl.createSpan({ text: source });

	const copyEl = sourceEl.createEl("button", "clickable-icon");
	setIcon(copyEl, "copy");
	setTooltip(copyEl, "Copy the source to cite");
	copyEl.addEventListener("click", () => void copy(source, "the source"));

	return box;
}

function badgesOf({ hints, content, truncated, already_archived }: PreparedEntry): string[] {
	const { tasks = [], bookmarks = [] } = hints;

	return [
		tasks.length > 0 && count(tasks.length, "task"),
		bookmarks.length > 0 && count(bookmarks.length, "link"),
		hints.has_quote && "Quote",
		hints.has_book && "Book",
		hints.has_to_read && "To read",
		already_archived && "Already archived",
		(truncated || content.length > SHOWN_CHARACTERS) && "Shown in part",
	].filter((badge) => typeof badge === "string");
}
