import { setIcon, setTooltip } from "obsidian";
import { count } from "../../vault/wording";
import type { Issue, Severity } from "../../wiki/lint/issue";
import type { TreeRow } from "./tree";

export interface IssueGroup {
	readonly check: string;
	readonly title: string;
	readonly issues: readonly Issue[];
}

export interface GroupView {
	readonly position: TreeRow["position"];
	readonly folded: boolean;
	/** How many of its issues get a row. */
	readonly shown: number;
	readonly toggle: () => void;
	readonly showMore: () => void;
	readonly open: (issue: Issue, event: MouseEvent | KeyboardEvent) => void;
}

/** Each has a shape and a name of its own, so that colour is never the only sign. */
const SEVERITIES: Record<Severity, { icon: string; name: string }> = {
	error: { icon: "circle-x", name: "Error" },
	warning: { icon: "triangle-alert", name: "Warning" },
	info: { icon: "info", name: "Suggestion" },
};

export function groupRows(group: IssueGroup, view: GroupView): TreeRow[] {
	const { check, title, issues } = group;

	const heading: TreeRow = {
		key: check,
		version: String(issues.length),
		level: 1,
		position: view.position,
		expanded: !view.folded,
		activate: view.toggle,
		draw(el) {
			el.addClass("sparks-group");
			el.createDiv({ cls: "tree-item-inner", text: title });
			el.createDiv("tree-item-flair-outer").createSpan({
				cls: "tree-item-flair",
				text: String(issues.length),
			});
		},
	};

	if (view.folded) return [heading];

	const more = issues.length > view.shown ? [moreRow(group, view)] : [];

	return [heading, ...issueRows(group, view), ...more];
}

function issueRows({ check, issues }: IssueGroup, view: GroupView): TreeRow[] {
	const seen = new Map<string, number>();

	return issues.slice(0, view.shown).map((issue, index) => {
		// Not the line, which moves as the person types above it.
		const subject = JSON.stringify([check, issue.path, issue.target]);
		const occurrence = (seen.get(subject) ?? 0) + 1;

		seen.set(subject, occurrence);

		return {
			key: `${subject}${occurrence}`,
			version: `${issue.line}:${issue.severity}:${issue.message}`,
			level: 2,
			position: [index + 1, issues.length],
			activate: (event) => view.open(issue, event),
			draw: (el) => drawIssue(el, issue),
		};
	});
}

function drawIssue(el: HTMLElement, { path, line, severity, message }: Issue): void {
	const { icon, name } = SEVERITIES[severity];
	const iconEl = el.createDiv({
		cls: `sparks-severity mod-${severity}`,
		attr: { role: "img", "aria-label": name },
	});

	el.addClass("sparks-issue");
	setIcon(iconEl, icon);

	const textEl = el.createDiv("sparks-issue-text");
	const placeEl = textEl.createDiv("sparks-issue-place");
	const noteEl = placeEl.createSpan({
		cls: "sparks-issue-note",
		text: path.replace(/^.*\/|\.md$/g, ""),
	});

	setTooltip(noteEl, path);

	// The first line stands for the whole page.
	if (line > 1) placeEl.createSpan({ cls: "sparks-issue-line", text: `line ${line}` });

	// Lint words a message to follow `path:line:`. Here it stands alone.
	const sentence = message.charAt(0).toUpperCase() + message.slice(1);

	textEl.createDiv({ cls: "sparks-issue-message", text: sentence });
}

/** It takes the key of no issue, so the tree's focus falls on the first of the rows that it adds. */
function moreRow({ check, issues }: IssueGroup, view: GroupView): TreeRow {
	const text = `Show more (${count(issues.length - view.shown, "issue")} left)`;

	return {
		key: `${check}/after-${view.shown}`,
		version: text,
		level: 2,
		position: [view.shown + 1, issues.length],
		activate: view.showMore,
		draw(el) {
			el.addClass("sparks-more");
			el.setText(text);
		},
	};
}
