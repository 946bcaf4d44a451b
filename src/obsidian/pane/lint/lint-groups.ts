import { stemOf } from "../../../vault/paths";
import { capitalised } from "../../../vault/wording";
import { foremostCauses } from "../../../wiki/lint/causes";
import { LINT_CHECKS } from "../../../wiki/lint/checks";
import type { Cause, Issue, LintResult } from "../../../wiki/lint/issue";
import type { LintFilter } from "../../../wiki/lint/lint";
import { canIgnore } from "../../../wiki/lint/lint-off";
import { sentenceOf, SEVERITIES } from "../../severities";
import { type Group, groupOf } from "../group";
import type { Item } from "../items";

export interface LintView {
	/** A row is then named for its target, since every one would have the same note's name. */
	readonly isOfOneNote: boolean;
	readonly fix: (filter: LintFilter) => void;
	readonly ignore: (issue: Issue) => void;
}

/** More rows would push the checks out of view. The issues of the others stay under their checks. */
const CAUSE_ROWS = 8;

/** A group for each of the foremost causes, and one for what is left of each check. */
export function lintGroups(
	result: LintResult,
	view: LintView,
): { causes: Group[]; checks: Group[] } {
	const causes = foremostCauses(result.causes, CAUSE_ROWS);
	const ids = new Set<string | undefined>(causes.map(({ id }) => id));
	const rest = result.issues.filter(({ cause }) => !ids.has(cause));

	return {
		causes: causes.map((cause) => causeGroup(cause, result.issues, view)),
		checks: checkGroups(rest, view),
	};
}

/** Its first row is the remedy. A cause that is reported as one note has no other. */
function causeGroup(cause: Cause, all: readonly Issue[], view: LintView): Group {
	const { id, count, message, examples, remedy, fixable } = cause;
	const issues = all.filter((issue) => issue.cause === id);
	const listed = issues.length === count ? issues : [];
	const { path = "", line = 1 } = issues[0] ?? {};

	const advice: Item = {
		key: "remedy",
		place: { path, line },
		icon: { id: "lightbulb" },
		title: "What to do",
		detail: [remedy, ...examples].join("\n"),
	};

	const heading = {
		key: `lint/cause/${id}`,
		// The numbers beside the groups add up to the total, so any other stays in the title.
		title: listed.length > 0 ? capitalised(message.slice(`${count} `.length)) : message,
		amount: issues.length,
		action:
			fixable > 0 ? { label: "Fix", key: "f", run: () => view.fix({ cause: id }) } : undefined,
	};

	return groupOf(heading, [undefined, ...listed], (each) => (each ? itemOf(each, view) : advice));
}

function checkGroups(all: readonly Issue[], view: LintView): Group[] {
	return LINT_CHECKS.map(({ name: check, title }) => {
		const issues = all.filter((issue) => issue.check === check);
		const fixable = issues.filter((issue) => issue.fixable).length;

		// With only one, that issue's own button does the same.
		const action =
			fixable > 1
				? { label: `Fix ${fixable}`, key: "f", run: () => view.fix({ check }) }
				: undefined;

		return groupOf({ key: `lint/${check}`, title, action }, issues, (each) => itemOf(each, view));
	});
}

function itemOf(issue: Issue, view: LintView): Item {
	const { check, path, line, target, severity, fixable } = issue;
	const { icon, name } = SEVERITIES[severity];
	const ignore = { label: "Ignore", key: "i", icon: "eye-off", run: () => view.ignore(issue) };

	return {
		key: `${path}\0${target}`,
		place: { path, line },
		icon: { id: icon, name, tone: severity === "info" ? undefined : severity },
		title: (view.isOfOneNote && target) || stemOf(path),
		// The first line stands for the whole page.
		aside: line > 1 ? `line ${line}` : undefined,
		detail: sentenceOf(issue),
		action: fixable
			? { label: "Fix", key: "f", run: () => view.fix({ check, path, line }) }
			: undefined,
		otherActions: canIgnore(issue) ? [ignore] : undefined,
		keywords: check,
	};
}
