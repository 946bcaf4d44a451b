import { lint } from "../../../operations/lint";
import { count } from "../../../vault/wording";
import type { LintResult } from "../../../wiki/lint/issue";
import type { LintFilter } from "../../../wiki/lint/lint";
import { fixIssues } from "../../commands/fixes";
import { attempt } from "../../notices";
import { PERSON } from "../../person";
import { type Group, GroupList } from "../group-list";
import type { Placeholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { lintGroups } from "./lint-groups";

const ALL_CLEAR: Placeholder = {
	icon: "circle-check",
	title: "All clear",
	text: "Lint finds nothing wrong with the wiki.",
};

export class LintSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #totalEl: HTMLElement;
	readonly #fixEl: HTMLElement;
	#causeKeys: readonly string[] = [];

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Lint issues", { filter: "Filter issues" });

		const { toolbarEl } = this.#list;

		this.#totalEl = toolbarEl.createSpan({ cls: "sparks-total", attr: { role: "status" } });
		this.#fixEl = toolbarEl.createEl("button", { cls: "sparks-fix", attr: { hidden: "" } });
		this.#fixEl.addEventListener("click", () => this.#fix({}));
	}

	async load(): Promise<Drawing> {
		const result = await this.#lint();

		return {
			draw: () => this.#draw(result),
			tally: tallyOf(result),
			unsettled: Boolean(result.still_indexing),
		};
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#lint(1));
	}

	focus(): void {
		this.#list.focus();
	}

	#lint(limit?: number): Promise<LintResult> {
		return this.#context.engine.run(lint, { limit }, PERSON, { live: true });
	}

	#draw(result: LintResult): void {
		const { issues, total, still_indexing: unread } = result;
		const totalText = total === 0 ? "" : count(total, "issue");
		const fixable = issues.filter((issue) => issue.fixable).length;
		const { causes, checks } = lintGroups(result, (filter) => this.#fix(filter));

		// A screen reader announces it each time that it is set.
		if (this.#totalEl.textContent !== totalText) this.#totalEl.setText(totalText);

		this.#fixEl.setText(fixable > 0 ? `Fix ${fixable}` : "");
		this.#fixEl.hidden = fixable === 0;

		this.#foldNew(causes);
		this.#list.show([...causes, ...checks], {
			empty: ALL_CLEAR,
			remark: unread
				? `Obsidian is still indexing ${count(unread, "note")}. These results hold.`
				: "",
		});
	}

	/** A cause is one row until the person opens it. The fold of one that has gone is not kept. */
	#foldNew(causes: readonly Group[]): void {
		const keys = causes.map(({ key }) => key);
		const come = keys.filter((key) => !this.#causeKeys.includes(key));
		const gone = this.#causeKeys.filter((key) => !keys.includes(key));

		if (come.length > 0) this.#context.state.fold(come, true);
		if (gone.length > 0) this.#context.state.fold(gone, false);
		this.#causeKeys = keys;
	}

	#fix(filter: LintFilter): void {
		void attempt(() => fixIssues(this.#context, filter));
	}
}

function tallyOf({ total }: LintResult): Tally {
	return { amount: total, text: count(total, "issue") };
}
