import { DropdownComponent } from "obsidian";
import { brief, whatNeedsYou } from "../../../operations/brief";
import { saveBriefAsNote } from "../../../operations/save-brief";
import { status } from "../../../operations/vault";
import { count } from "../../../vault/wording";
import { activityOf } from "../../../wiki/brief/activity";
import type { Brief } from "../../../wiki/brief/results";
import { tickTask } from "../../commands/tasks";
import { addIconButton } from "../../elements";
import { announce, attempt } from "../../notices";
import { openNote } from "../../open-note";
import { LIVE, PERSON } from "../../person";
import { GroupList } from "../group-list";
import type { Item } from "../items";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { ActivityChart } from "./activity-chart";
import { type BriefTask, pressingGroups, recentGroups, standingGroups } from "./brief-groups";

const WINDOWS = [1, 3, 7, 14, 30, 90, 365];

/** Few, so that one long list does not bury the groups below it. */
const FIRST_ITEMS = 8;

export class BriefSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #window: DropdownComponent;
	readonly #chart: ActivityChart;
	/** The lines of tasks that were ticked since the last answer, which still lists them. */
	readonly #ticked = new Set<number>();
	#redraw = (): void => undefined;

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Brief", {
			filter: "Filter the brief",
			firstItems: FIRST_ITEMS,
		});
		this.#chart = new ActivityChart(this.#list.bannerEl);
		this.#window = new DropdownComponent(this.#list.toolbarEl);
		this.#window.selectEl.setAttr("aria-label", "How far back to look");

		for (const days of WINDOWS) this.#offer(days);

		this.#window.setValue(String(context.state.days)).onChange((days) => {
			context.state.days = Number(days);
			context.reload();
		});

		addIconButton(this.#list.toolbarEl, "file-down", "Save as a note", () => this.#save());
	}

	async load(): Promise<Drawing> {
		const { engine, state } = this.#context;
		const result = await engine.run(brief, { days: state.days }, PERSON, LIVE);
		const { inbox } = await engine.run(status, {}, PERSON, LIVE);

		const draw = (): void => {
			this.#ticked.clear();
			this.#draw(result, inbox);
		};

		return { draw, tally: tallyOf(result.needs_you) };
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#context.engine.run(whatNeedsYou, {}, PERSON, LIVE));
	}

	focus(): void {
		this.#list.focus();
	}

	#draw(result: Brief, inbox: string): void {
		const { days } = result.window;
		const recent = recentGroups(result);
		const standing = standingGroups(result, (task) => this.#boxOf(task));
		const groups = [...pressingGroups(result, inbox), ...recent, ...standing];
		const quiet = `Nothing new in the last ${spanOf(days)}`;
		const isOnlyOld = recent.every(({ total }) => total === 0) && groups.some(({ total }) => total);

		this.#redraw = () => this.#draw(result, inbox);
		this.#offer(days);
		this.#window.setValue(String(days));
		this.#chart.show(activityOf(result));

		this.#list.show(groups, {
			empty: { icon: "coffee", title: "All quiet", text: `${quiet}, and nothing needs you.` },
			remark: isOnlyOld ? `${quiet}.` : "",
		});
	}

	#boxOf(task: BriefTask): Item["check"] {
		return { checked: this.#ticked.has(task.line), toggle: () => void this.#tick(task) };
	}

	async #tick(task: BriefTask): Promise<void> {
		// A second click must not tick a namesake.
		if (this.#ticked.has(task.line)) return;

		this.#ticked.add(task.line);
		this.#redraw();

		await attempt(() => tickTask(this.#context, task));
		this.#context.reload();
	}

	async #save(): Promise<void> {
		const { app, engine, state } = this.#context;
		const saved = await engine.run(saveBriefAsNote, { days: state.days }, PERSON);

		announce(`Saved as ${saved.path}.`, saved);
		await openNote(app, saved, "tab");
	}

	/** A saved workspace may hold any number of days. */
	#offer(days: number): void {
		if (this.#window.selectEl.querySelector(`option[value="${days}"]`)) return;

		this.#window.addOption(String(days), `Last ${spanOf(days)}`);
	}
}

function spanOf(days: number): string {
	return days === 1 ? "day" : `${days} days`;
}

function tallyOf({ inbox_pending, ...lists }: Brief["needs_you"]): Tally {
	const amount = Object.values(lists).reduce((sum, { length }) => sum + length, inbox_pending);

	return { amount, text: count(amount, "thing needs you", "things need you") };
}
