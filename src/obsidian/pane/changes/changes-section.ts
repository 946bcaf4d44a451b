import { history } from "../../../operations/history";
import { count } from "../../../vault/wording";
import type { ChangeSummary, HistoryList } from "../../../wiki/history/results";
import { reviewChange } from "../../modals/review/review-modal";
import { confirmUndo } from "../../modals/undo/undo-modal";
import { attempt } from "../../notices";
import type { Place } from "../../open-note";
import { PERSON } from "../../person";
import { type Item, itemRows, PAGE_SIZE } from "../items";
import { type Placeholder, showPlaceholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { Tree } from "../tree";
import { authorOf, dayOf, filesOf, hourOf, isYours, kindOf, marksOf } from "./change-wording";

const NOTHING_YET: Placeholder = {
	icon: "history",
	title: "No changes yet",
	text: "What your agent writes will be listed here, to review and to undo.",
};

/** A tab shows no larger number. */
const MOST_COUNTED = 1000;

/** The history, newest first. A row leads to its change's review, rather than to a note. */
export class ChangesSection implements Section {
	readonly #context: SectionContext;
	readonly #totalEl: HTMLElement;
	readonly #remarkEl: HTMLElement;
	readonly #emptyEl: HTMLElement;
	readonly #tree: Tree;
	#shown = PAGE_SIZE;

	constructor(context: SectionContext) {
		const { el, app } = context;

		this.#context = context;
		this.#totalEl = el.createDiv("sparks-header").createSpan("sparks-total");
		this.#remarkEl = el.createDiv("sparks-pane-note");
		this.#emptyEl = el.createDiv();
		this.#tree = new Tree(el, "Changes");
		this.#tree.el.addClass("sparks-changes");
		this.#tree.el.hidden = true;

		this.#tree.el.addEventListener("keydown", (event) => {
			const leaf = event.key === "Escape" && app.workspace.getMostRecentLeaf();

			if (leaf) app.workspace.setActiveLeaf(leaf, { focus: true });
		});
	}

	async load(): Promise<Drawing> {
		const list = await this.#list(Math.max(this.#shown, MOST_COUNTED));

		return { draw: () => this.#draw(list), tally: tallyOf(list) };
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#list(MOST_COUNTED));
	}

	focus(): void {
		if (!this.#tree.el.hidden) this.#tree.el.focus();
	}

	#list(limit: number): Promise<HistoryList> {
		// Without an id, the answer is the list.
		const answer = this.#context.engine.run(history, { limit }, PERSON, { live: true });

		return answer as Promise<HistoryList>;
	}

	#draw(list: HistoryList): void {
		const { changes, total } = list;
		const ids = new Map<Place, string>();

		const items = changes.slice(0, this.#shown).map((change) => {
			const item = this.#itemOf(change);

			ids.set(item.place, change.id);

			return item;
		});

		const rows = itemRows({
			key: "changes",
			items,
			total,
			level: 1,
			open: (place) => void attempt(() => reviewChange(this.#context, ids.get(place) ?? "")),
			showMore: () => {
				this.#shown += PAGE_SIZE;
				this.#context.reload();
			},
		});

		this.#totalEl.setText(total > 0 ? count(total, "change") : "");
		this.#remarkEl.setText(remarkOn(list));
		showPlaceholder(this.#emptyEl, total === 0 ? NOTHING_YET : undefined);
		this.#tree.el.hidden = total === 0;
		this.#tree.show(rows);
	}

	#itemOf(change: ChangeSummary): Item {
		const { id, paths, time, undone } = change;
		const { title, icon } = kindOf(change);
		const day = dayOf(time);
		const undo = (): void => void attempt(() => confirmUndo(this.#context, change));

		return {
			key: id,
			place: { path: paths.join("\n") },
			icon: { id: icon },
			title,
			aside: day === "Today" ? hourOf(time) : day,
			detail: `${[authorOf(change), ...marksOf(change)].join(" · ")}\n${filesOf(change)}`,
			action: undone === "wholly" ? undefined : { label: "Undo", key: "u", run: undo },
		};
	}
}

function remarkOn({ dropped, warnings }: HistoryList): string {
	if (!dropped) return warnings.join(" ");

	const through = new Date(dropped.through).toLocaleDateString([], { dateStyle: "medium" });
	const loss = `History has dropped ${count(dropped.changes, "older change")}, up to ${through}.`;

	return [loss, ...warnings].join(" ");
}

/** What the person did themselves, or has taken back, is no news to them. */
function tallyOf({ changes }: HistoryList): Tally {
	const { length: amount } = changes.filter(
		(change) => !isYours(change) && change.undone !== "wholly" && isToday(change),
	);

	return { amount, text: `${amount} by others today` };
}

function isToday({ time }: ChangeSummary): boolean {
	return new Date(time).toDateString() === new Date().toDateString();
}
