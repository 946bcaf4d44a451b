import { lint } from "../../../operations/lint";
import { count } from "../../../vault/wording";
import type { LintResult } from "../../../wiki/lint/issue";
import { fixIssues, type IssueFilter } from "../../commands/fixes";
import { attempt } from "../../notices";
import { PERSON } from "../../person";
import { GroupList } from "../group-list";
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

	constructor(context: SectionContext) {
		this.#context = context;
		this.#list = new GroupList(context, "Lint issues");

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

	#draw({ issues, total, still_indexing: unread }: LintResult): void {
		const totalText = total === 0 ? "" : count(total, "issue");
		const fixable = issues.filter((issue) => issue.fixable).length;
		const groups = lintGroups(issues, (filter) => this.#fix(filter));

		// A screen reader announces it each time that it is set.
		if (this.#totalEl.textContent !== totalText) this.#totalEl.setText(totalText);

		this.#fixEl.setText(fixable > 0 ? `Fix ${fixable}` : "");
		this.#fixEl.hidden = fixable === 0;

		this.#list.show(groups, {
			empty: ALL_CLEAR,
			remark: unread
				? `Obsidian is still indexing ${count(unread, "note")}. These results hold.`
				: "",
		});
	}

	#fix(filter: IssueFilter): void {
		void attempt(() => fixIssues(this.#context, filter));
	}
}

function tallyOf({ total }: LintResult): Tally {
	return { amount: total, text: count(total, "issue") };
}
