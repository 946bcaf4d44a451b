import { compareText } from "../../vault/paths";
import { count } from "../../vault/wording";
import type { Entry } from "./findings";
import type { Grouping } from "./grouping";
import type { Cause, Issue, Severity } from "./issue";

/** Fewer are as quickly read one by one. */
const FEWEST_ISSUES = 3;
const EXAMPLES = 3;

const GRAVITY: Record<Severity, number> = { error: 0, warning: 1, info: 2 };

interface Group {
	readonly grouping: Grouping;
	readonly first: Issue;
	readonly entries: Entry[];
}

/** The gravest first, and of those the largest. */
export function causesAmong(entries: readonly Entry[]): Cause[] {
	return groupsOf(entries)
		.filter(({ grouping, entries }) => entries.length >= FEWEST_ISSUES || grouping.countsOnce)
		.map(describe)
		.sort(
			(a, b) =>
				GRAVITY[a.severity] - GRAVITY[b.severity] || b.count - a.count || compareText(a.id, b.id),
		);
}

/** In their order. Each check's first has a place before any check's second, however grave. */
export function foremostCauses(causes: readonly Cause[], most: number): Cause[] {
	const leaders = new Map([...causes].reverse().map((cause) => [cause.check, cause]));
	const chosen = new Set(
		causes.filter((cause) => leaders.get(cause.check) === cause).slice(0, most),
	);

	for (const cause of causes) if (chosen.size < most) chosen.add(cause);

	return causes.filter((cause) => chosen.has(cause));
}

/** What is wrong and what to do, on one line. */
export function inWords({ message, examples, remedy }: Cause): string {
	return `${message}${examples.length > 0 ? ` (${examples.join(", ")})` : ""}. ${remedy}`;
}

/** The entries, with one in place of all those that count once, which tells of their cause. */
export function countedOnce(entries: readonly Entry[]): readonly Entry[] {
	const groups = groupsOf(entries.filter(({ cause }) => cause?.countsOnce));
	const notes = new Map(groups.map((group) => [group.first, describe(group)]));

	if (notes.size === 0) return entries;

	return entries.flatMap((entry) => {
		const note = notes.get(entry.issue);

		if (!note) return entry.cause?.countsOnce ? [] : [entry];

		return [{ ...entry, issue: { ...entry.issue, message: inWords(note) } }];
	});
}

function groupsOf(entries: readonly Entry[]): Group[] {
	const groups = new Map<string, Group>();

	for (const entry of entries) {
		const { cause: grouping, issue: first } = entry;
		if (!grouping) continue;

		const group = groups.get(grouping.id);

		if (group) group.entries.push(entry);
		else groups.set(grouping.id, { grouping, first, entries: [entry] });
	}

	return [...groups.values()];
}

function describe({ grouping, first, entries }: Group): Cause {
	const { id, noun, summary, remedy } = grouping;

	return {
		id,
		check: first.check,
		severity: first.severity,
		count: entries.length,
		files: new Set(entries.map(({ issue }) => issue.path)).size,
		message: `${count(entries.length, noun)} ${summary}`,
		examples: commonestExamples(entries).slice(0, EXAMPLES),
		remedy,
		fixable: entries.filter(({ hasFix }) => hasFix).length,
	};
}

function commonestExamples(entries: readonly Entry[]): string[] {
	const tally = new Map<string, number>();

	for (const { cause } of entries) {
		if (cause?.example) tally.set(cause.example, (tally.get(cause.example) ?? 0) + 1);
	}

	return [...tally].sort(([, a], [, b]) => b - a).map(([example]) => example);
}
