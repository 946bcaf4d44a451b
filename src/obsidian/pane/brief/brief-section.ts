import { DropdownComponent } from "obsidian";
import { brief, whatNeedsYou } from "../../../operations/brief";
import { status } from "../../../operations/vault";
import { count } from "../../../vault/wording";
import type { Brief } from "../../../wiki/brief/results";
import { PERSON } from "../../person";
import { GroupList } from "../group-list";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { pressingGroups, recentGroups, standingGroups } from "./brief-groups";

const WINDOWS = [1, 3, 7, 14, 30, 90, 365];
const LIVE = { live: true };

/** Few, so that one long list does not bury the groups below it. */
const FIRST_ITEMS = 8;

export class BriefSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #window: DropdownComponent;

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Brief", { filter: "Filter the brief", firstItems: FIRST_ITEMS });
		this.#window = new DropdownComponent(this.#list.toolbarEl);
		this.#window.selectEl.setAttr("aria-label", "How far back to look");

		for (const days of WINDOWS) this.#offer(days);

		this.#window.setValue(String(context.state.days)).onChange((days) => {
			context.state.days = Number(days);
			context.reload();
		});
	}

	async load(): Promise<Drawing> {
		const { engine, state } = this.#context;
		const result = await engine.run(brief, { days: state.days }, PERSON, LIVE);
		const { inbox } = await engine.run(status, {}, PERSON, LIVE);

		return { draw: () => this.#draw(result, inbox), tally: tallyOf(result.needs_you) };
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
		const groups = [...pressingGroups(result, inbox), ...recent, ...standingGroups(result)];
		const quiet = `Nothing new in the last ${spanOf(days)}`;
		const isOnlyOld = recent.every(({ total }) => total === 0) && groups.some(({ total }) => total);

		this.#offer(days);
		this.#window.setValue(String(days));

		this.#list.show(groups, {
			empty: { icon: "coffee", title: "All quiet", text: `${quiet}, and nothing needs you.` },
			remark: isOnlyOld ? `${quiet}.` : "",
		});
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
