import * as z from "zod";
import type { DocumentUsage } from "../memory/documents/documents";
import { FACT_LIMITS, type Fact } from "../memory/facts/fact";
import { placeOfFact } from "../memory/facts/facts";
import { overviewOf, type Overview } from "../memory/overview";
import { firstThatFit, largestThatFits, sizeOf } from "../vault/fitting";
import { clip, prefixOf } from "../vault/wording";
import { shortText } from "./fields";
import { FRAME, USUAL_MATCHES } from "./memory-actions";
import { defineOperation, type Caller } from "./operation";
import { budgetFor } from "./paging";

export interface OverviewResult {
	readonly documents: readonly (DocumentUsage & { content: string; truncated?: true })[];
	readonly counts: Readonly<Record<"facts" | "learnings" | "sessions" | "proposals", number>>;
	/** The latest first. */
	readonly recent_facts: readonly Fact[];
}

/** This and the next are for the pane. No agent is offered them. */
export const wholeMemory = defineOperation({
	name: "sparks_whole_memory",
	title: "Memory",
	description: "The two bounded documents, and every fact, learning and proposal.",
	input: z.strictObject({}),
	set: "memory",
	access: "read",
	freshness: "watch",
	run: (wiki) => overviewOf(wiki),
});

export const factPlace = defineOperation({
	name: "sparks_fact_place",
	title: "Find a fact's line",
	description: "The note and the line where a fact stands now.",
	input: z.strictObject({ id: shortText() }),
	set: "memory",
	access: "read",
	freshness: "watch",
	run: (wiki, { id }) => placeOfFact(wiki, id),
});

export function presentOverview(
	{ documents, facts, learnings, sessions, proposals }: Overview,
	limit: number | undefined,
	caller: Caller,
): OverviewResult {
	const budget = budgetFor(caller, limit) - FRAME;

	const start = {
		// Typing by hand can make one of any length. Neither may take the facts' room.
		documents: documents.map(({ doc, path, used, limit: bound, content }) => ({
			doc,
			path,
			used,
			limit: bound,
			...within(budget / 3, content),
		})),
		counts: {
			facts: facts.length,
			learnings: learnings.length,
			sessions,
			proposals: proposals.length,
		},
	};

	const recent = facts.slice(0, limit ?? USUAL_MATCHES).map((fact) => shownFact(fact, caller));

	return { ...start, recent_facts: firstThatFit(recent, budget - sizeOf(start)) };
}

/** Only a fact that was typed by hand can be this long. The rest of it is in its note. */
export function shownFact<Shown extends Fact>(fact: Shown, { bounded }: Caller): Shown {
	const key = clip(fact.key, 2 * FACT_LIMITS.key);
	const value = clip(fact.value, 2 * FACT_LIMITS.value);

	return bounded && (key !== fact.key || value !== fact.value)
		? { ...fact, key, value, truncated: true }
		: fact;
}

function within(room: number, content: string): { content: string; truncated?: true } {
	if (sizeOf(content) <= room) return { content };

	const fits = (length: number): boolean => sizeOf(prefixOf(content, length)) <= room;

	return { content: prefixOf(content, largestThatFits(Math.floor(room), fits)), truncated: true };
}
