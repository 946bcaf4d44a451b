import { Keymap, setIcon, setTooltip } from "obsidian";
import { lint } from "../../operations/lint";
import { count } from "../../vault/wording";
import { LINT_CHECKS } from "../../wiki/lint/checks";
import type { Issue, LintResult } from "../../wiki/lint/issue";
import { attempt } from "../notices";
import { openNote } from "../open-note";
import { PERSON } from "../person";
import { groupRows, type IssueGroup } from "./lint-rows";
import { type Placeholder, showPlaceholder } from "./placeholder";
import type { Drawing, Section, SectionContext } from "./section";
import { Tree, type TreeRow } from "./tree";

/** A group is drawn a page at a time, so ten thousand issues cost what a few hundred do. */
const PAGE_SIZE = 50;

const ALL_CLEAR: Placeholder = {
	icon: "circle-check",
	title: "All clear",
	text: "Lint finds nothing wrong with the wiki.",
};

export class LintSection implements Section {
	readonly #context: SectionContext;
	readonly #totalEl: HTMLElement;
	readonly #foldEl: HTMLElement;
	readonly #noteEl: HTMLElement;
	readonly #clearEl: HTMLElement;
	readonly #tree: Tree;
	readonly #shown = new Map<string, number>();
	#groups: readonly IssueGroup[] = [];

	constructor(context: SectionContext) {
		const headerEl = context.el.createDiv("sparks-header");

		headerEl.createSpan({ cls: "sparks-header-title", text: "Lint" });

		this.#context = context;
		this.#totalEl = headerEl.createSpan({ cls: "sparks-header-count", attr: { role: "status" } });
		this.#foldEl = headerEl.createEl("button", { cls: "clickable-icon nav-action-button" });
		this.#noteEl = context.el.createDiv("sparks-pane-note");
		this.#clearEl = context.el.createDiv();
		this.#tree = new Tree(context.el, "Lint issues");

		this.#foldEl.addEventListener("click", () => this.#fold(this.#groups, !this.#allFolded()));
		this.#tree.el.addEventListener("keydown", (event) => {
			if (event.key === "Escape") this.#returnToEditor();
		});
	}

	async load(): Promise<Drawing> {
		const result = await this.#context.engine.run(lint, {}, PERSON, { live: true });

		return { draw: () => this.#draw(result), unsettled: Boolean(result.still_indexing) };
	}

	focus(): void {
		this.#tree.el.focus();
	}

	#draw({ issues, total, still_indexing: unread }: LintResult): void {
		const totalText = total === 0 ? "" : count(total, "issue");

		// A screen reader announces it each time that it is set.
		if (this.#totalEl.textContent !== totalText) this.#totalEl.setText(totalText);

		this.#noteEl.setText(
			unread ? `Obsidian is still indexing ${count(unread, "note")}. These results hold.` : "",
		);
		this.#foldEl.hidden = this.#tree.el.hidden = total === 0;
		showPlaceholder(this.#clearEl, total === 0 ? ALL_CLEAR : undefined);

		this.#groups = LINT_CHECKS.map(({ name, title }) => ({
			check: name,
			title,
			issues: issues.filter(({ check }) => check === name),
		})).filter((group) => group.issues.length > 0);

		this.#drawTree();
	}

	#drawTree(): void {
		const allFolded = this.#allFolded();

		setIcon(this.#foldEl, allFolded ? "chevrons-up-down" : "chevrons-down-up");
		setTooltip(this.#foldEl, allFolded ? "Expand all" : "Collapse all");
		this.#tree.show(this.#groups.flatMap((group, index) => this.#rowsOf(group, index)));
	}

	#rowsOf(group: IssueGroup, index: number): TreeRow[] {
		const folded = this.#context.folds.has(foldKey(group));
		const shown = this.#shown.get(group.check) ?? PAGE_SIZE;

		return groupRows(group, {
			position: [index + 1, this.#groups.length],
			folded,
			shown,
			toggle: () => this.#fold([group], !folded),
			showMore: () => {
				this.#shown.set(group.check, shown + PAGE_SIZE);
				this.#drawTree();
			},
			open: (issue, event) => this.#open(issue, event),
		});
	}

	#allFolded(): boolean {
		return this.#groups.every((group) => this.#context.folds.has(foldKey(group)));
	}

	#fold(groups: readonly IssueGroup[], folded: boolean): void {
		this.#context.folds.set(groups.map(foldKey), folded);
		this.#drawTree();
	}

	#open(issue: Issue, event: MouseEvent | KeyboardEvent): void {
		void attempt(() => openNote(this.#context.app, issue, Keymap.isModEvent(event)));
	}

	#returnToEditor(): void {
		const { workspace } = this.#context.app;
		const leaf = workspace.getMostRecentLeaf();

		if (leaf) workspace.setActiveLeaf(leaf, { focus: true });
	}
}

function foldKey({ check }: IssueGroup): string {
	return `lint/${check}`;
}
