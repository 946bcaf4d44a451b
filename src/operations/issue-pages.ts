import { firstThatFit, sizeOf } from "../vault/fitting";
import { clip } from "../vault/wording";
import type { FixReport } from "../wiki/fixes/results";
import { issueKey } from "../wiki/lint/findings";
import type { Issue } from "../wiki/lint/issue";
import type { Caller } from "./operation";
import { budgetFor, type PageRequest, paginate } from "./paging";

const LONGEST_EDIT = 600;

/** For `commit_skipped`, which the engine may add to a result after a fix. */
const COMMIT_ROOM = 500;

interface IssuePage extends Partial<FixReport> {
	readonly issues: readonly Issue[];
	readonly total: number;
	readonly next_cursor?: string;
}

/** A result with one page of its issues, and with as many edits as fit in half of the room. */
export function withIssuePage<Rest extends object>(
	{ issues, ...rest }: Rest & { readonly issues: readonly Issue[] },
	report: FixReport | undefined,
	request: PageRequest,
	caller: Caller,
): IssuePage & Omit<Rest, "issues"> {
	const room = budgetFor(caller, request.limit) - sizeOf(rest);
	const fixes = report && caller.bounded ? fitted(report, room / 2) : report;
	const left = caller.bounded ? room - (fixes ? sizeOf(fixes) + COMMIT_ROOM : 0) : room;
	const { items, ...position } = paginate(issues, issueKey, request, left);

	return { issues: items, ...rest, ...position, ...fixes };
}

function fitted(report: FixReport, room: number): FixReport {
	const edits = report.edits.map((edit) => ({
		...edit,
		before: clip(edit.before, LONGEST_EDIT),
		after: clip(edit.after, LONGEST_EDIT),
	}));

	return { ...report, edits: firstThatFit(edits, room) };
}
