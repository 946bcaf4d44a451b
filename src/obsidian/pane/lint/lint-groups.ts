import { stemOf } from "../../../vault/paths";
import { LINT_CHECKS } from "../../../wiki/lint/checks";
import type { Issue, Severity } from "../../../wiki/lint/issue";
import type { IssueFilter } from "../../commands/fixes";
import { type Group, groupOf } from "../group-list";
import type { Item, ItemIcon } from "../items";

type Fix = (filter: IssueFilter) => void;

/** Each has a shape and a name of its own, so that colour is never the only sign. */
const SEVERITIES: Record<Severity, ItemIcon> = {
	error: { id: "circle-x", name: "Error", tone: "error" },
	warning: { id: "triangle-alert", name: "Warning", tone: "warning" },
	info: { id: "info", name: "Suggestion" },
};

/** A group for each check. */
export function lintGroups(all: readonly Issue[], fix: Fix): Group[] {
	return LINT_CHECKS.map(({ name: check, title }) => {
		const issues = all.filter((issue) => issue.check === check);
		const fixable = issues.filter((issue) => issue.fixable).length;

		// With only one, that issue's own button does the same.
		const action =
			fixable > 1 ? { label: `Fix ${fixable}`, key: "f", run: () => fix({ check }) } : undefined;

		return groupOf({ key: `lint/${check}`, title, action }, issues, (each) => itemOf(each, fix));
	});
}

function itemOf(issue: Issue, fix: Fix): Item {
	const { check, path, line, target, severity, message, fixable } = issue;

	return {
		key: JSON.stringify([path, target]),
		place: { path, line },
		icon: SEVERITIES[severity],
		title: stemOf(path),
		// The first line stands for the whole page.
		aside: line > 1 ? `line ${line}` : undefined,
		// Lint words a message to follow `path:line:`. Here it stands alone.
		detail: message.charAt(0).toUpperCase() + message.slice(1),
		action: fixable ? { label: "Fix", key: "f", run: () => fix({ check, path, line }) } : undefined,
	};
}
