import { ignoredFindings } from "../../../operations/ignore";
import { lint } from "../../../operations/lint";
import { stemOf } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import type { Ignored } from "../../../wiki/lint/ignore";
import type { LintResult } from "../../../wiki/lint/issue";
import type { LintFilter } from "../../../wiki/lint/lint";
import { fixIssues } from "../../commands/fixes";
import { ignoreIssue, restoreIssue } from "../../commands/ignore";
import { addIconButton, setLiveText } from "../../elements";
import { attempt } from "../../notices";
import { LIVE, PERSON } from "../../person";
import type { Group } from "../group";
import { GroupList } from "../group-list";
import type { Placeholder } from "../placeholder";
import type { Drawing, Section, SectionContext, Tally } from "../section";
import { ignoredGroup } from "./ignored-group";
import { lintGroups } from "./lint-groups";

const ALL_CLEAR: Placeholder = {
	icon: "circle-check",
	title: "All clear",
	text: "Lint finds nothing wrong with the wiki.",
};

/** Of the whole wiki. Going from note to note narrows it, and asks the engine nothing. */
interface Answer {
	readonly result: LintResult;
	readonly ignored: readonly Ignored[];
}

export class LintSection implements Section {
	readonly #context: SectionContext;
	readonly #list: GroupList;
	readonly #totalEl: HTMLElement;
	readonly #fixEl: HTMLElement;
	readonly #followEl: HTMLElement;
	#answer: Answer | undefined;
	#shownPath: string | undefined;
	#foldedKeys: readonly string[] = [];

	constructor(context: SectionContext) {
		const { app, owner, state } = context;

		this.#context = context;
		this.#list = new GroupList(context, "Lint issues", { filter: "Filter issues" });

		const { toolbarEl } = this.#list;

		this.#totalEl = toolbarEl.createSpan({ cls: "sparks-total", attr: { role: "status" } });
		this.#fixEl = toolbarEl.createEl("button", { cls: "sparks-fix", attr: { hidden: "" } });
		this.#fixEl.addEventListener("click", () => this.#fix({}));

		this.#followEl = addIconButton(toolbarEl, "file-search", "Follow the active note", () =>
			this.#follow(!state.followsNote),
		);

		owner.registerEvent(
			app.workspace.on("file-open", () => {
				if (state.followsNote && state.section === "lint") this.#draw();
			}),
		);
	}

	async load(): Promise<Drawing> {
		const { engine } = this.#context;
		const result = await engine.run(lint, {}, PERSON, LIVE);
		const ignored = await engine.run(ignoredFindings, {}, PERSON, LIVE);

		return {
			draw: () => {
				this.#answer = { result, ignored };
				this.#draw();
			},
			tally: tallyOf(result),
			unsettled: Boolean(result.still_indexing ?? result.sources_to_read),
		};
	}

	async tally(): Promise<Tally> {
		return tallyOf(await this.#context.engine.run(lint, { limit: 1 }, PERSON, LIVE));
	}

	focus(): void {
		this.#list.focus();
	}

	/** Undefined while the whole wiki is shown, and empty while there is no note to follow. */
	get #followed(): string | undefined {
		const { app, state } = this.#context;

		return state.followsNote ? (app.workspace.getActiveFile()?.path ?? "") : undefined;
	}

	#follow(follows: boolean): void {
		this.#context.state.followsNote = follows;
		this.#draw();
	}

	#draw(): void {
		if (!this.#answer) return;

		const path = this.#followed;
		const { result, ignored } = path === undefined ? this.#answer : ofNote(this.#answer, path);

		const { causes, checks } = lintGroups(result, {
			isOfOneNote: path !== undefined,
			fix: (filter) => this.#fix(filter),
			ignore: (issue) => void attempt(() => ignoreIssue(this.#context, issue)),
		});

		const setAside = ignoredGroup(
			ignored,
			(each) => void attempt(() => restoreIssue(this.#context, each)),
		);

		if (path !== this.#shownPath) this.#list.rewind();

		this.#shownPath = path;
		this.#drawToolbar(result);
		if (path === undefined || this.#foldedKeys.length === 0) this.#foldNew([...causes, setAside]);

		this.#list.show([...causes, ...checks, setAside], {
			empty: path === undefined ? ALL_CLEAR : this.#nothingIn(path),
			remark: remarkOn(result),
		});
	}

	#drawToolbar({ issues, total }: LintResult): void {
		const { followsNote } = this.#context.state;
		const fixable = issues.filter((issue) => issue.fixable).length;
		const totalText = followsNote ? `${total} in this note` : count(total, "issue");

		setLiveText(this.#totalEl, total === 0 ? "" : totalText);

		this.#fixEl.setText(fixable > 0 ? `Fix ${fixable}` : "");
		this.#fixEl.hidden = fixable === 0;
		this.#followEl.toggleClass("is-active", followsNote);
		this.#followEl.setAttr("aria-pressed", String(followsNote));
	}

	#nothingIn(path: string): Placeholder {
		const action = { label: "Show the whole wiki", run: () => this.#follow(false) };

		return path === ""
			? {
					icon: "file-search",
					title: "No note is open",
					text: "Open one to see its issues.",
					action,
				}
			: {
					icon: "circle-check",
					title: "No issues here",
					text: `Lint reports nothing in “${stemOf(path)}”.`,
					action,
				};
	}

	/** These are one row each until the person opens them. The fold of one that has gone is not kept. */
	#foldNew(groups: readonly Group[]): void {
		const keys = groups.map(({ key }) => key);
		const come = keys.filter((key) => !this.#foldedKeys.includes(key));
		const gone = this.#foldedKeys.filter((key) => !keys.includes(key));

		if (come.length > 0) this.#context.state.fold(come, true);
		if (gone.length > 0) this.#context.state.fold(gone, false);
		this.#foldedKeys = keys;
	}

	#fix(filter: LintFilter): void {
		void attempt(() => fixIssues(this.#context, { path: this.#followed, ...filter }));
	}
}

/** A cause spans many notes, so one note's issues stand under their checks. */
function ofNote({ result, ignored }: Answer, path: string): Answer {
	const issues = result.issues.filter((issue) => issue.path === path);

	return {
		result: { ...result, issues, causes: [], total: issues.length },
		ignored: ignored.filter((each) => each.path === path),
	};
}

function remarkOn({ still_indexing: notes, sources_to_read: sources }: LintResult): string {
	return [
		notes && `Obsidian is still indexing ${count(notes, "note")}. These results hold.`,
		sources && `Still looking for quotations in ${count(sources, "source")}.`,
	]
		.filter(Boolean)
		.join(" ");
}

function tallyOf({ total }: LintResult): Tally {
	return { amount: total, text: count(total, "issue") };
}
