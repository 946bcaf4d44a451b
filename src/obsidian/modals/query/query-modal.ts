import { query } from "../../../operations/query";
import { isNote, nameOf } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import type { PageRow, QueryResult } from "../../../wiki/query/query";
import { explain } from "../../notices";
import { followItem, type Item, itemRows, PAGE_SIZE } from "../../pane/items";
import { Tree } from "../../pane/tree";
import { PERSON, type Workbench } from "../../person";
import { Refresher } from "../../refresher";
import { FormModal } from "../form-modal";
import { QueryForm } from "./query-form";

/** Lists the pages that pass the filters, as the person fills them in. */
export class QueryModal extends FormModal {
	readonly #bench: Workbench;
	readonly #form: QueryForm;
	readonly #statusEl: HTMLElement;
	readonly #tree: Tree;
	readonly #refresher = new Refresher((isStale) => this.#search(isStale));
	#limit = PAGE_SIZE;
	/** The person asked to go to the results, which may have yet to follow their last key. */
	#leavingForm = false;

	constructor(bench: Workbench, types: readonly string[]) {
		super(bench.app, "Query pages");
		this.#bench = bench;
		this.#form = new QueryForm(this.bodyEl, types);
		this.#statusEl = this.bodyEl.createDiv({
			cls: "sparks-query-status",
			attr: { role: "status" },
		});
		this.#tree = new Tree(this.bodyEl, "Results");
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-wide", "sparks-query");
		this.startEl = this.#form.el.find("input");

		// A checkbox and a dropdown fire it too.
		this.#form.el.addEventListener("input", () => {
			this.#limit = PAGE_SIZE;
			this.#leavingForm = false;
			this.#refresher.soon();
		});

		this.#form.el.addEventListener("keydown", (event) => this.#onFormKey(event));
		this.#refresher.load();
		this.#refresher.now();
	}

	override onClose(): void {
		this.#refresher.unload();
	}

	#onFormKey(event: KeyboardEvent): void {
		if (!["Enter", "ArrowDown"].includes(event.key) || event.isComposing) return;
		if (!(event.target as HTMLElement).matches("input[type=text]")) return;

		event.preventDefault();
		this.#leavingForm = true;
		this.#refresher.now();
	}

	async #search(isStale: () => boolean): Promise<void> {
		const filters = this.#form.filters();
		const noun = filters.scope === "sources" ? "source" : "page";

		try {
			const found = await this.#bench.engine.run(query, { ...filters, limit: this.#limit }, PERSON);
			if (isStale()) return;

			this.#show(found.total > 0 ? count(found.total, noun) : `No ${noun} matches.`, found);
		} catch (error) {
			if (!isStale()) this.#show(explain(error), { pages: [], total: 0 });
		}
	}

	#show(status: string, { pages, total }: QueryResult): void {
		const rows = itemRows({
			key: "results",
			items: pages.map(itemOf),
			total,
			level: 1,
			open: (place, event) => {
				this.close();
				followItem(this.app, place, event);
			},
			showMore: () => {
				this.#limit += PAGE_SIZE;
				this.#refresher.now();
			},
		});

		// A new question starts at the top.
		if (this.#limit === PAGE_SIZE) this.#tree.show([]);

		this.#statusEl.setText(status);
		this.#tree.show(rows);
		this.#tree.el.toggle(total > 0);

		if (this.#leavingForm && total > 0) this.#tree.el.focus();
		this.#leavingForm = false;
	}
}

function itemOf({ path, title, type, maturity }: PageRow): Item {
	return {
		key: path,
		place: { path },
		icon: { id: isNote(path) ? "file-text" : "file" },
		title: isNote(path) ? title : nameOf(path),
		aside: [type, maturity].filter(Boolean).join(" · "),
		detail: path,
	};
}
