import type { Found } from "../memory/learnings/find";
import type { Learning } from "../memory/learnings/learning";
import { readContent } from "../memory/learnings/list";
import { summaryOf, type Summary } from "../memory/learnings/summary";
import type { Memory } from "../memory/memory";
import { firstThatFit, largestThatFits, sizeOf } from "../vault/fitting";
import { compareText } from "../vault/paths";
import { clip, listSome, prefixOf } from "../vault/wording";
import type { Caller } from "./operation";
import { budgetFor, cursorAt, positionOf, type PageRequest } from "./paging";

const USUAL_MATCHES = 10;
const MOST_WEAKER = 5;

/** For the total, the cursor and the names of categories, beyond what their learnings take. */
const FRAME = 1_000;

interface Answer {
	readonly total: number;
	readonly next_cursor?: string;
	/** The names of learnings that only mention the subject. */
	readonly also?: readonly string[];
	readonly hint?: string;
}

export type FindResult =
	| (Answer & Summary & { readonly content: string })
	| (Answer & { readonly matches: readonly Summary[] })
	| (Answer & { readonly categories: Readonly<Record<string, readonly Summary[]>> });

export async function presentFound(
	memory: Memory,
	found: Found,
	{ query, limit, cursor }: PageRequest & { readonly query?: string },
	caller: Caller,
): Promise<FindResult> {
	const { matches, weaker } = found;
	const also = weaker.slice(0, MOST_WEAKER).map(({ name }) => name);
	const answer = {
		total: matches.length,
		also: also.length > 0 ? also : undefined,
		hint: hintFor(found),
	};
	const room = budgetFor(caller, limit) - sizeOf(answer) - FRAME;
	const start = positionOf(cursor);
	const [best] = matches;

	if (query === undefined) {
		const sorted = [...matches].sort(
			(a, b) => compareText(a.category, b.category) || compareText(a.name, b.name),
		);
		const { shown, next_cursor } = pageOf(sorted, start, limit ?? Infinity, room);

		return { ...answer, categories: byCategory(shown), next_cursor };
	}

	if (best && matches.length === 1)
		return { ...answer, ...(await opened(memory, best, start, room)) };

	const { shown, next_cursor } = pageOf(matches, start, limit ?? USUAL_MATCHES, room);

	return { ...answer, matches: shown, next_cursor };
}

/** A client may have the memory tools alone, so a long text goes on by cursor, not by sparks_read. */
async function opened(
	memory: Memory,
	learning: Learning,
	start: number,
	room: number,
): Promise<Summary & { content: string; next_cursor?: string }> {
	const summary = summaryOf(learning);
	const rest = (await readContent(memory, learning)).slice(start);
	const fits = (length: number): boolean =>
		sizeOf({ ...summary, content: prefixOf(rest, length) }) <= room;
	const content =
		room === Infinity ? rest : prefixOf(rest, largestThatFits(Math.min(rest.length, room), fits));

	return {
		...summary,
		content,
		next_cursor: content === rest ? undefined : cursorAt(start + content.length),
	};
}

function pageOf(
	learnings: readonly Learning[],
	start: number,
	limit: number,
	room: number,
): { shown: readonly Summary[]; next_cursor?: string } {
	const shown = firstThatFit(learnings.slice(start, start + limit).map(summaryOf), room);
	const end = start + shown.length;

	return { shown, next_cursor: end < learnings.length ? cursorAt(end) : undefined };
}

function byCategory(summaries: readonly Summary[]): Record<string, Summary[]> {
	const groups = new Map<string, Summary[]>();

	for (const each of summaries)
		groups.set(each.category, [...(groups.get(each.category) ?? []), each]);

	return Object.fromEntries(groups);
}

function hintFor({ otherProjects }: Found): string | undefined {
	if (otherProjects.length === 0) return undefined;

	const names = listSome(otherProjects.map((project) => clip(project, 100)));

	return `Only learnings for all projects were searched. Give a project to include its own: ${names}.`;
}
