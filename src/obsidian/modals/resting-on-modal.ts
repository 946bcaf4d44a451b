import type { App } from "obsidian";
import { shownNameOf } from "../../vault/paths";
import { count } from "../../vault/wording";
import type { RestingOn, RestingPage, RestingPassage } from "../../wiki/provenance/resting-on";
import { gistOf } from "../labels";
import type { Place } from "../open-note";
import { followItem, type Item, itemRows, PAGE_SIZE } from "../pane/items";
import { showPlaceholder } from "../pane/placeholder";
import { Tree, type TreeRow } from "../pane/tree";
import { FormModal } from "./form-modal";

const FIRST_PASSAGES = 10;

const VERDICTS = {
	verified: { icon: { id: "circle-check" }, detail: "Quotation found in the source" },
	unverified: {
		icon: { id: "circle-x", tone: "error" },
		detail: "Quotation not found in the source",
	},
	unchecked: { icon: { id: "circle-help" }, detail: "Quotation could not be checked" },
} as const;

/** The pages that rest on a source, each over the passages in which it does. */
export class RestingOnModal extends FormModal {
	readonly #result: RestingOn;
	readonly #summaryEl = this.bodyEl.createEl("p", "sparks-note");
	readonly #tree = new Tree(this.bodyEl, "Pages and passages");
	/** How many rows each list has been asked for, by its key. */
	readonly #shown = new Map<string, number>();

	constructor(app: App, result: RestingOn) {
		super(app, `What rests on “${shownNameOf(result.source)}”`);
		this.#result = result;
	}

	override onOpen(): void {
		const { source, pages } = this.#result;

		this.modalEl.addClass("sparks-wide", "sparks-resting");

		if (pages.length > 0) {
			this.#summaryEl.setText(summarise(pages));
			this.#draw();
			this.startEl = this.#tree.el;
		} else {
			showPlaceholder(this.bodyEl, {
				icon: "unlink",
				title: "Nothing rests on it",
				text: `No page cites or quotes ${source}.`,
			});
		}
	}

	#draw(): void {
		const { source, pages } = this.#result;

		const rows = this.#rows(source, 1, pages, pageItem).flatMap((row, index, { length }) => {
			const isMoreRow = index === length - 1 && length > (this.#shown.get(source) ?? PAGE_SIZE);
			const page = isMoreRow ? undefined : pages[index];
			if (!page) return [row];

			const { path, passages } = page;

			return [row, ...this.#rows(path, 2, passages, (each) => passageItem(path, each))];
		});

		this.#tree.show(rows);
	}

	#rows<T>(key: string, level: number, things: readonly T[], itemOf: (of: T) => Item): TreeRow[] {
		const shown = this.#shown.get(key) ?? (level === 1 ? PAGE_SIZE : FIRST_PASSAGES);

		return itemRows({
			key,
			level,
			items: things.slice(0, shown).map(itemOf),
			total: things.length,
			open: (place, event) => this.#follow(place, event),
			showMore: () => {
				this.#shown.set(key, shown + PAGE_SIZE);
				this.#draw();
			},
		});
	}

	#follow(place: Place, event: MouseEvent | KeyboardEvent): void {
		this.close();
		followItem(this.app, place, event);
	}
}

function summarise(pages: readonly RestingPage[]): string {
	const passages = pages.flatMap((page) => page.passages);
	const stale = pages.filter((page) => page.stale).length;
	const unverified = passages.filter(({ quote }) => quote === "unverified").length;

	return [
		`${count(passages.length, "passage")} in ${count(pages.length, "page")}`,
		stale > 0 && count(stale, "stale page"),
		unverified > 0 && `${count(unverified, "quotation")} not found`,
	]
		.filter(Boolean)
		.join(" · ");
}

function pageItem({ path, stale, passages }: RestingPage): Item {
	return {
		key: path,
		place: { path, line: passages[0]?.line },
		icon: stale ? { id: "triangle-alert", tone: "warning" } : { id: "file-text" },
		title: shownNameOf(path),
		detail: stale ? "Stale: what it cites has changed since it was written" : undefined,
	};
}

function passageItem(path: string, { line, text, quote }: RestingPassage): Item {
	return {
		key: String(line),
		place: { path, line },
		title: quote ? `“${text}”` : gistOf(text, text.length),
		aside: `line ${line}`,
		...(quote ? VERDICTS[quote] : { icon: { id: "link" } }),
	};
}
