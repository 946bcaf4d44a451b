import { wholeHistory } from "../../../operations/history";
import { count } from "../../../vault/wording";
import type { ChangeSummary, HistoryList } from "../../../wiki/history/results";
import { dayName, hourOf, today } from "../../dates";
import { reviewChange } from "../../modals/review/review-modal";
import { confirmUndo } from "../../modals/undo/undo-modal";
import { attempt } from "../../notices";
import { LIVE, PERSON } from "../../person";
import { type Group, groupOf } from "../group";
import { GroupList } from "../group-list";
import type { Item } from "../items";
import type { Placeholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { authorOf, filesOf, isYours, kindOf, marksOf } from "./change-wording";

const NOTHING_YET: Placeholder = {
	icon: "history",
	title: "No changes yet",
	text: "What your agent writes will be listed here, to review and to undo.",
};

/** More would make a tooltip taller than the screen. */
const PATHS_IN_TOOLTIP = 20;

/** The history by day, newest first. A row leads to its change's review, rather than to a note. */
export class ChangesSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #totalEl: HTMLElement;

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Changes", { filter: "Filter changes" });
		this.#totalEl = this.#list.toolbarEl.createSpan("sparks-total");
		context.el.addClass("sparks-changes");
	}

	async load(): Promise<Drawing> {
		const history = await this.#history();

		return { draw: () => this.#draw(history), tally: tallyOf(history) };
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#history());
	}

	focus(): void {
		this.#list.focus();
	}

	#history(): Promise<HistoryList> {
		return this.#context.engine.run(wholeHistory, {}, PERSON, LIVE);
	}

	#draw(history: HistoryList): void {
		const days = [...byDay(history.changes)].map(([day, changes]): Group =>
			groupOf({ key: `changes/${day}`, title: dayName(day) }, changes, (each) =>
				this.#itemOf(each),
			),
		);

		this.#totalEl.setText(history.total > 0 ? count(history.total, "change") : "");
		this.#list.show(days, { empty: NOTHING_YET, remark: remarkOn(history) });
	}

	#itemOf(change: ChangeSummary): Item {
		const { id, paths, time, undone } = change;
		const { title, icon } = kindOf(change);
		const undo = (): void => void attempt(() => confirmUndo(this.#context, change));

		return {
			key: id,
			place: { path: paths.slice(0, PATHS_IN_TOOLTIP).join("\n") },
			icon: { id: icon },
			title,
			detail: `${[hourOf(time), authorOf(change), ...marksOf(change)].join(" · ")}\n${filesOf(change)}`,
			keywords: paths.join("\n"),
			open: () => void attempt(() => reviewChange(this.#context, id)),
			action: undone === "wholly" ? undefined : { label: "Undo", key: "u", run: undo },
		};
	}
}

function byDay(changes: readonly ChangeSummary[]): Map<string, ChangeSummary[]> {
	const days = new Map<string, ChangeSummary[]>();

	for (const change of changes) {
		const day = change.time.slice(0, 10);

		if (!days.has(day)) days.set(day, []);
		days.get(day)?.push(change);
	}

	return days;
}

function remarkOn({ dropped, warnings }: HistoryList): string {
	if (!dropped) return warnings.join(" ");

	const through = new Date(dropped.through).toLocaleDateString([], { dateStyle: "medium" });
	const loss = `History has dropped ${count(dropped.changes, "older change")}, up to ${through}.`;

	return [loss, ...warnings].join(" ");
}

/** What the person did themselves, or has taken back, is no news to them. */
function tallyOf({ changes }: HistoryList): Tally {
	const day = today();

	const { length: amount } = changes.filter(
		(change) => change.time.startsWith(day) && !isYours(change) && change.undone !== "wholly",
	);

	return { amount, text: `${amount} by others today` };
}
