import type { Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { type Editor, type Menu, Notice } from "obsidian";
import { SparksError } from "../../vault/errors";
import type { Issue } from "../../wiki/lint/issue";
import { canIgnore } from "../../wiki/lint/lint-off";
import { fixIssues } from "../commands/fixes";
import { ignoreIssue } from "../commands/ignore";
import { attempt } from "../notices";
import type { Workbench } from "../person";
import type { Session } from "../runtime";
import { closeCard, findingCard, goToMark } from "./finding-card";
import { type Remedy, remedies } from "./finding-row";
import { LiveFindings } from "./live-findings";
import { issuesAt, markOf, marksIn, markState } from "./mark-state";
import { enterPageBar, pageBar } from "./page-bar";

export type FindingCommand = "next" | "previous" | "list" | "fix" | "ignore";

/** The editor extension that marks findings, and what the commands and the menu do with them. */
export class FindingMarks {
	readonly extension: Extension;
	readonly #bench: Workbench & Session;
	readonly #editors = new Set<LiveFindings>();

	readonly #remedies = {
		fix: {
			label: "Fix",
			icon: "wrench",
			refusal: "This finding has no safe fix. It needs you or your agent.",
			isFor: ({ fixable }) => fixable,
			run: async (view, shown) => {
				const { check, path, line } = await this.#asSaved(view, shown);

				await fixIssues(this.#bench, { check, path, line });
			},
		},
		ignore: {
			label: "Ignore",
			icon: "eye-off",
			refusal: "This finding cannot be ignored from here.",
			isFor: canIgnore,
			run: async (view, shown) => ignoreIssue(this.#bench, await this.#asSaved(view, shown)),
		},
	} satisfies Record<string, Remedy>;

	constructor(bench: Workbench & Session) {
		this.#bench = bench;
		this.extension = [
			markState,
			findingCard,
			pageBar,
			Object.values(this.#remedies).map((remedy) => remedies.of(remedy)),
			ViewPlugin.define((view) => this.#follow(view)),
		];
	}

	async perform(command: FindingCommand, editor: Editor): Promise<void> {
		const live = this.#liveIn(editor);
		if (!live) return;

		const { view } = live;

		// A command speaks of what was typed a moment ago as well.
		await this.#save(live);

		if (command === "next" || command === "previous") return step(view, command);
		if (command === "list") return list(view);

		const remedy: Remedy = this.#remedies[command];
		const issues = issuesAtCursor(view);
		const issue = issues.find((each) => remedy.isFor(each));

		if (issue) await remedy.run(view, issue);
		else new Notice(issues.length > 0 ? remedy.refusal : "There is no finding at the cursor.");
	}

	addToMenu(menu: Menu, editor: Editor): void {
		const view = this.#liveIn(editor)?.view;
		if (!view) return;

		const issues = issuesAt(view.state, view.state.selection.main.head);

		for (const remedy of Object.values<Remedy>(this.#remedies)) {
			const issue = issues.find((each) => remedy.isFor(each));
			if (!issue) continue;

			menu.addItem((item) =>
				item
					.setTitle(`${remedy.label} this finding`)
					.setIcon(remedy.icon)
					.onClick(() => attempt(() => remedy.run(view, issue))),
			);
		}
	}

	#follow(view: EditorView): LiveFindings {
		const live = new LiveFindings(view, this.#bench);

		this.#editors.add(live);
		live.load();
		live.register(() => this.#editors.delete(live));

		return live;
	}

	/** The API gives no way from an Editor to its CodeMirror view. A table's cell has a later one. */
	#liveIn(editor: Editor): LiveFindings | undefined {
		return [...this.#editors].find(({ info }) => info?.editor === editor);
	}

	async #save(live: LiveFindings): Promise<readonly Issue[]> {
		await this.#bench.host.files.saveEditors();

		const current = await live.current();

		if (!current) throw new SparksError("conflict", "The note is still changing. Try again.");

		return current.findings.map(({ issue }) => issue);
	}

	/** Typing may have moved a finding to another line, and a remedy goes by the saved note's lines. */
	async #asSaved(view: EditorView, shown: Issue): Promise<Issue> {
		const live = [...this.#editors].find((each) => each.view === view);
		const mark = markOf(view.state, shown);
		const line = mark && view.state.doc.lineAt(mark.start).number;

		closeCard(view);

		const alike = (live ? await this.#save(live) : []).filter(
			({ check, target }) => check === shown.check && target === shown.target,
		);
		const issue = alike.length === 1 ? alike[0] : alike.find((each) => each.line === line);

		if (!issue) throw new SparksError("not_found", "That finding no longer stands.");

		return issue;
	}
}

/** Live Preview has no cursor in the properties, so their findings are reached through the bar. */
function step(view: EditorView, direction: "next" | "previous"): void {
	const { state } = view;
	const { head } = state.selection.main;
	const inProperties = state.field(markState).listed.filter(({ area }) => area === "properties");
	const skipped = new Set(inProperties.map(({ issue }) => issue));
	const marks = marksIn(state).filter(({ issues }) => !issues.every((each) => skipped.has(each)));

	const mark =
		direction === "next"
			? (marks.find(({ start }) => start > head) ?? marks[0])
			: (marks.findLast(({ start }) => start < head) ?? marks.at(-1));

	if (mark) goToMark(view, mark);
	else if (!enterPageBar(view)) new Notice("Lint finds nothing wrong with this note.");
}

function list(view: EditorView): void {
	if (!enterPageBar(view)) new Notice("This note has no findings about the page as a whole.");
}

/** With none at the cursor itself, those of its line. */
function issuesAtCursor({ state }: EditorView): Issue[] {
	const { head } = state.selection.main;
	const { from, to } = state.doc.lineAt(head);
	const here = issuesAt(state, head);

	return here.length > 0 ? here : issuesAt(state, from, to);
}
