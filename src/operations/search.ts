import * as z from "zod";
import { SCOPES } from "../search/indexed-note";
import { firstThatFit, sizeOf } from "../vault/fitting";
import { LIMITS } from "../vault/limits";
import { recall as recallPassages } from "../wiki/search/recall";
import { search as searchNotes, type SearchResult } from "../wiki/search/search";
import { paging, positiveInteger, shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor, cursorAt, positionOf } from "./paging";

const USUAL_HITS = 10;

/** More than this could never fit in a bounded result. */
const MOST_HITS = 300;

const USUAL_BUDGET = 6_000;

/** Its length is the query syntax's to refuse, as `too_large`. */
const query = z.string().trim().min(1);

export const search = defineOperation({
	name: "sparks_search",
	title: "Search",
	description:
		'Ranked full-text search. Also "a phrase", AND, OR, NOT, -word, (), prefix*, tag: type: path: title:',
	input: z.strictObject({
		query,
		scope: z.enum([...SCOPES, "all"]).optional(),
		type: shortText().optional(),
		tag: shortText().optional(),
		...paging,
	}),
	set: "wiki",
	access: "read",
	freshness: "watch",

	async run(wiki, { scope = "pages", limit, cursor, ...wanted }, caller): Promise<SearchResult> {
		const skip = positionOf(cursor);
		const most = Math.min(limit ?? USUAL_HITS, caller.bounded ? MOST_HITS : Infinity);
		const found = await searchNotes(wiki, { ...wanted, scope, skip, limit: most });
		const frame = { ...found, results: [], next_cursor: cursorAt(found.total) };
		const results = firstThatFit(
			found.results.map((hit) => (caller.bounded ? { ...hit, marks: undefined } : hit)),
			budgetFor(caller, limit) - sizeOf(frame),
		);
		const given = skip + results.length;

		return { ...found, results, next_cursor: given < found.total ? cursorAt(given) : undefined };
	},
});

export const recall = defineOperation({
	name: "sparks_recall",
	title: "Recall passages",
	description: "The best passages for a question, from pages and memory, to answer from one call.",
	input: z.strictObject({
		query,
		budget: positiveInteger().optional().describe("Characters"),
		project: shortText().optional(),
	}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: (wiki, { query, budget = USUAL_BUDGET, project }, { bounded }) =>
		recallPassages(wiki, query, bounded ? Math.min(budget, LIMITS.largestResult) : budget, project),
});
