import { firstThatFit, sizeOf } from "../vault/fitting";
import { clip } from "../vault/wording";
import type { FixReport } from "../wiki/fixes/results";
import { issueKey } from "../wiki/lint/findings";
import type { Cause, Issue } from "../wiki/lint/issue";
import type { Caller } from "./operation";
import { budgetFor, type PageRequest, paginate } from "./paging";

const LONGEST_EDIT = 600;

/** For `commit_skipped`, which the engine may add to a result after a fix. */
const COMMIT_ROOM = 500;

/** So many issues of one cause would crowd the others off a page. */
const LARGE_CAUSE = 10;

export interface IssueList {
	readonly issues: readonly Issue[];
	/** What they are sorted by, if not by `issueKey`. */
	readonly keyOf?: (issue: Issue) => string;
}

interface IssuePage extends Partial<FixReport> {
	readonly issues: readonly Issue[];
	readonly total: number;
	readonly next_cursor?: string;
}

/** Puts off the issues that the result has summed up already. */
export function largeCausesLast(issues: readonly Issue[], causes: readonly Cause[]): IssueList {
	const large = new Set(causes.filter(({ count }) => count >= LARGE_CAUSE).map(({ id }) => id));
	const isLast = ({ cause }: Issue): boolean => cause !== undefined && large.has(cause);

	return {
		issues: issues.filter((issue) => !isLast(issue)).concat(issues.filter(isLast)),
		keyOf: (issue) => `${Number(isLast(issue))}${issueKey(issue)}`,
	};
}

/** A result with one page of its issues, and with as many edits as fit in half of the room. */
export function withIssuePage<Rest extends object>(
	rest: Rest,
	{ issues, keyOf = issueKey }: IssueList,
	report: FixReport | undefined,
	request: PageRequest,
	caller: Caller,
): IssuePage & Rest {
	const room = caller.bounded ? budgetFor(caller, request.limit) - sizeOf(rest) : Infinity;
	const fixes = report && caller.bounded ? fitted(report, room / 2) : report;
	const left = caller.bounded ? room - (fixes ? sizeOf(fixes) + COMMIT_ROOM : 0) : room;
	const { items, ...position } = paginate(issues, keyOf, request, left);

	return { ...rest, issues: items, ...position, ...fixes };
}

function fitted(report: FixReport, room: number): FixReport {
	const edits = report.edits.map((edit) => ({
		...edit,
		before: clip(edit.before, LONGEST_EDIT),
		after: clip(edit.after, LONGEST_EDIT),
	}));

	return { ...report, edits: firstThatFit(edits, room) };
}
