import * as z from "zod";
import { logEntry } from "../wiki/log";
import { readNote } from "../wiki/pages/read";
import { writeNote } from "../wiki/pages/write";
import { paging, shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor } from "./paging";

export const read = defineOperation({
	name: "sparks_read",
	title: "Read a note",
	description:
		"Read a page, source or entry by path or link text. The revision comes with the end of the whole text.",
	input: z.strictObject({
		path: shortText(),
		heading: shortText().optional().describe("Only this section"),
		limit: paging.limit.describe("Characters"),
		cursor: paging.cursor,
	}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: (wiki, input, caller) =>
		readNote(wiki, { ...input, budget: budgetFor(caller, input.limit) }),
});

export const write = defineOperation({
	name: "sparks_write",
	title: "Write a note",
	description:
		"Create a page or a new source, or replace a whole page. Reports dead links and bad properties.",
	input: z.strictObject({
		path: shortText(),
		content: z.string().describe("The whole file, properties included"),
		revision: shortText().optional().describe("From sparks_read; needed to replace"),
		summary: shortText().optional().describe("Its line in the index"),
	}),
	set: "wiki",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) => writeNote(wiki, { ...input, client: caller.name }),
});

export const log = defineOperation({
	name: "sparks_log",
	title: "Add a log entry",
	description: "Append a dated entry to the wiki's log.",
	input: z.strictObject({
		action: shortText().describe("Such as ingest, query, lint"),
		title: shortText(),
		text: z.string().optional(),
	}),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: (wiki, entry, caller) => logEntry(wiki, caller.name, entry),
});
