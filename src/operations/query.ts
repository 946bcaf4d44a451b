import * as z from "zod";
import { goRow } from "../wiki/query/go-dialect";
import { pageRow, queryPaths, type PageRow, type QueryResult } from "../wiki/query/query";
import { inBlocks } from "./blocks";
import { paging, shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor, paginate } from "./paging";

/** A row has three lists, and one row must always fit. */
const LIST_SHARE = 0.2;

const text = shortText().optional();
const flag = z.boolean().optional();

export const query = defineOperation({
	name: "sparks_query",
	title: "Query pages",
	description: "List pages that pass every filter given, by path. Text matches whole, in any case.",
	input: z.strictObject({
		title: text,
		alias: text,
		tag: text,
		type: text,
		maturity: text,
		linked_from: text,
		links_to: text,
		cites: text.describe("A source"),
		prefix: text.describe("Of path, name or title"),
		field: text.describe("A property"),
		value: text,
		stale: flag,
		orphan: flag,
		thin: flag,
		scope: z.enum(["pages", "sources"]).optional(),
		...paging,
	}),
	set: "wiki",
	access: "read",
	freshness: "watch",

	async run(wiki, input, caller): Promise<QueryResult> {
		const room = budgetFor(caller, input.limit);
		const rowOf = (path: string): PageRow => pageRow(wiki, path, room * LIST_SHARE);
		const { items, ...position } = paginate(
			await queryPaths(wiki, input),
			(path) => path,
			input,
			room,
			rowOf,
		);

		return { pages: items, ...position };
	},

	inGoDialect({ pages, ...position }) {
		const rows = pages.map(goRow);

		return position.next_cursor === undefined ? rows : inBlocks(rows, position);
	},
});
