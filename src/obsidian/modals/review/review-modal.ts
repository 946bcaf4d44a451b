import type { ButtonComponent } from "obsidian";
import { restoreKeptText } from "../../../operations/edits";
import { review } from "../../../operations/history";
import { count } from "../../../vault/wording";
import type { ChangeReview } from "../../../wiki/history/results";
import { announce, attempt } from "../../notices";
import { bylineOf, kindOf, marksOf } from "../../pane/changes/change-wording";
import { followItem } from "../../pane/items";
import { PERSON, type Workbench } from "../../person";
import { FormModal } from "../form-modal";
import { openOnce } from "../open-modals";
import { confirmUndo } from "../undo/undo-modal";
import { showWarnings } from "../warnings";
import { drawFileCard, type FileCard } from "./file-card";
import { joinMoves, type ShownFile } from "./join-moves";
import { stillLost } from "./lost-words";
import { reviews } from "./reviews";

const FILES_AT_ONCE = 20;

const INCOMPLETE = "History has dropped the start of this change. Only the rest can be undone.";

export function reviewChange(bench: Workbench, id: string): Promise<void> {
	return openOnce("review", async () => {
		const modal = new ReviewModal(bench, id);
		const change = await modal.refresh();

		modal.open();
		reviews.notify(change);
	});
}

/** One change, file by file. */
class ReviewModal extends FormModal {
	readonly #bench: Workbench;
	readonly #id: string;
	readonly #undoButton: ButtonComponent;
	#change: ChangeReview | undefined;
	#limit = FILES_AT_ONCE;

	constructor(bench: Workbench, id: string) {
		super(bench.app, "");
		this.#bench = bench;
		this.#id = id;
		this.#undoButton = this.addButton("Undo", () => this.#undo());

		this.addCloseButton("Close");
		this.modalEl.addClass("sparks-fixes", "sparks-review");
		this.bodyEl.setAttr("tabindex", 0);
		this.startEl = this.bodyEl;
	}

	/** Asks again for the files that are shown, and stays where it was scrolled to. */
	async refresh(): Promise<ChangeReview> {
		const [change, cards] = await this.#load({ limit: this.#limit });
		const { bodyEl } = this;
		const { scrollTop } = bodyEl;
		const hadFocus = bodyEl.contains(bodyEl.doc.activeElement);

		this.#change = change;
		this.#undoButton.setDisabled(change.undone === "wholly");
		this.setTitle(kindOf(change).title);

		bodyEl.empty();
		this.#drawSummary(change);
		this.#drawCards(change, cards);
		bodyEl.scrollTop = scrollTop;
		if (hadFocus) bodyEl.focus({ preventScroll: true });

		return change;
	}

	async #load(page: { limit: number; cursor?: string }): Promise<[ChangeReview, FileCard[]]> {
		const change = await this.#bench.engine.run(review, { id: this.#id, ...page }, PERSON);

		return [change, await Promise.all(joinMoves(change).map((file) => this.#cardOf(file)))];
	}

	async #cardOf(file: ShownFile): Promise<FileCard> {
		const { path } = file;

		return {
			file,
			exists: await this.app.vault.adapter.exists(path),
			lost: await stillLost(this.#bench, this.#id, file),
			undo: () => this.#undo(path),
			restore: () => this.#restore(file.movedFrom ?? path),
			open: (place, event) => {
				this.close();
				followItem(this.app, place, event);
			},
		};
	}

	#drawSummary(change: ChangeReview): void {
		const summaryEl = this.bodyEl.createEl("p", "sparks-note sparks-byline");

		summaryEl.createSpan({ text: `${bylineOf(change)} · ${count(change.paths_total, "file")}` });
		for (const text of marksOf(change)) summaryEl.createSpan({ cls: "sparks-badge", text });
		showWarnings(this.bodyEl, change.incomplete ? [INCOMPLETE] : []);
	}

	#drawCards(change: ChangeReview, cards: readonly FileCard[]): HTMLElement[] {
		const cardEls = cards.map((card) => drawFileCard(this.bodyEl, card));
		const { next_cursor: cursor, paths_total: total } = change;

		if (cursor) this.#offerMore(cursor, total - this.#limit);

		return cardEls;
	}

	#offerMore(cursor: string, left: number): void {
		const text = `Show more (${count(left, "file")} left)`;
		const moreEl = this.bodyEl.createEl("button", { cls: "sparks-more-edits", text });

		const showMore = async (): Promise<void> => {
			const [change, cards] = await this.#load({ limit: FILES_AT_ONCE, cursor });

			// A second click, or a refresh, has got there first.
			if (!moreEl.isConnected) return;

			moreEl.remove();
			this.#limit += FILES_AT_ONCE;
			this.#drawCards(change, cards)[0]?.focus();
		};

		moreEl.addEventListener("click", () => void attempt(showMore));
	}

	async #undo(path?: string): Promise<void> {
		if (!this.#change) return;

		// After the whole change there is nothing left here to decide.
		const onUndone = (): unknown => (path === undefined ? this.close() : this.refresh());

		await confirmUndo(this.#bench, this.#change, { path, onUndone });
	}

	async #restore(path: string): Promise<void> {
		const result = await this.#bench.engine.run(restoreKeptText, { id: this.#id, path }, PERSON);

		announce(
			`${result.restored ? "Restored your words" : "Your words are back already"} in ${path}.`,
			result,
		);
		await this.refresh();
	}
}
