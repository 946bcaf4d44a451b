import { SearchComponent } from "obsidian";
import { fold, folderOf, shownNameOf } from "../../vault/paths";
import { count } from "../../vault/wording";
import type { SourceMark } from "../../wiki/filing/choices";
import type { WaitingSource } from "../../wiki/ingest/results";
import { SelectableList } from "./selectable-list";
import type { Sitting } from "./sitting";
import { drawOption, pressAmong, type Option, type Step } from "./step";
import { MARK_NAMES } from "./wording";

const MARKS = [
	["ingest", "file-check", "Ingested"],
	["skip", "file-x", "Skip"],
	["leave", "inbox", "Leave"],
] as const;

/** The source files that wait. Those selected are marked as ingested, skipped or left. */
export class SourcesStep implements Step {
	readonly #list: SelectableList;
	readonly #allEl: HTMLElement;
	readonly #countEl: HTMLElement;
	readonly #options: readonly Option[];
	#shown: readonly WaitingSource[] = [];

	constructor(
		parentEl: HTMLElement,
		private readonly sitting: Sitting,
	) {
		const toolbarEl = parentEl.createDiv("sparks-sources-toolbar");
		const filter = new SearchComponent(toolbarEl).setPlaceholder("Filter…");

		filter.inputEl.setAttr("aria-label", "Filter the source files");
		filter.onChange((words) => this.#filter(words));

		this.#allEl = toolbarEl.createEl("button");
		this.#allEl.addEventListener("click", () => this.#selectAll());

		this.#list = new SelectableList(parentEl, "Source files", {
			drawRow: (el, row) => this.#drawRow(el, row),
			onSelect: () => this.#drawCount(),
		});

		this.#countEl = parentEl.createDiv({ cls: "sparks-sources-count", attr: { role: "status" } });
		this.#options = MARKS.map(([mark, icon, label]) => ({
			key: mark.charAt(0),
			icon,
			label,
			run: () => this.#mark(mark),
		}));

		const marksEl = parentEl.createDiv("sparks-marks");

		for (const option of this.#options) drawOption(marksEl, option);

		parentEl.createEl("p", {
			cls: "sparks-note",
			text: "A marked file stops waiting until it changes. No page is written for it.",
		});

		this.#filter("");
	}

	focus(): void {
		this.#list.el.focus();
	}

	press(key: string): void {
		pressAmong(this.#options, key);
	}

	#filter(query: string): void {
		const words = fold(query).split(/\s+/);

		this.#shown = this.sitting.filing.sources.filter(({ path }) =>
			words.every((word) => fold(path).includes(word)),
		);

		this.#list.reset(this.#shown.length);
	}

	#selectAll(): void {
		const { selection } = this.#list;

		selection.setAll(selection.size < selection.length);
		this.#list.update();
	}

	#mark(mark: SourceMark): void {
		const { selection } = this.#list;
		const paths = selection.meant.flatMap((row) => this.#shown[row]?.path ?? []);

		this.sitting.mark(paths, mark);
		selection.setAll(false);
		selection.moveTo(selection.current + 1);
		this.#list.update();
		this.focus();
	}

	#drawRow(el: HTMLElement, row: number): void {
		const { path = "", reason } = this.#shown[row] ?? {};
		const mark = this.sitting.markOf(path);
		const name = shownNameOf(path);

		el.createSpan({ cls: "sparks-option-label", text: name, title: path, attr: { dir: "auto" } });
		el.createSpan({ cls: "sparks-option-hint", text: folderOf(path) });
		if (reason === "changed") el.createSpan({ cls: "sparks-badge", text: "Changed" });
		if (mark !== "leave")
			el.createSpan({ cls: `sparks-badge mod-${mark}`, text: MARK_NAMES[mark] });
	}

	#drawCount(): void {
		const { size, length } = this.#list.selection;
		const files = length === 0 ? "No file matches" : count(length, "file");

		this.#allEl.setText(size > 0 && size === length ? "Select none" : "Select all");
		this.#countEl.setText(size > 0 ? `${size} of ${files} selected` : files);
	}
}
