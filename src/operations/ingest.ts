import * as z from "zod";
import { abort } from "../wiki/ingest/abort";
import { finalize } from "../wiki/ingest/finalize";
import { withGoEntries } from "../wiki/ingest/go-dialect";
import { prepare } from "../wiki/ingest/prepare";
import { positiveInteger, shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor } from "./paging";

const USUAL_ENTRIES = 15;
const MOST_ENTRIES = 1_000;

export const prepareIngest = defineOperation({
	name: "sparks_prepare_ingest",
	title: "Prepare an ingest",
	description:
		"Open an ingest, or get the open one: inbox entries, each with the source to cite, and new source files.",
	input: z.strictObject({
		limit: positiveInteger().optional().describe(`Entries; default ${USUAL_ENTRIES}`),
		sources: z.array(shortText()).optional().describe("Source files to ingest"),
	}),
	set: "wiki",
	access: "write",
	freshness: "own",

	run: (wiki, { limit, sources = [] }, caller) =>
		prepare(wiki, {
			client: caller.name,
			limit: Math.min(limit ?? USUAL_ENTRIES, MOST_ENTRIES),
			sources,
			budget: budgetFor(caller, limit),
		}),

	inGoDialect: withGoEntries,
});

export const finalizeIngest = defineOperation({
	name: "sparks_finalize_ingest",
	title: "Finalize the ingest",
	description:
		"After writing pages: move entries from the inbox to the archive, and record sources as done. Safe to retry with ingest_id.",
	input: z.strictObject({
		entries: z.array(positiveInteger()).optional().describe("Indexes; default all returned"),
		sources: z.array(shortText()).optional().describe("Files ingested; default those prepared"),
		skip: z.array(shortText()).optional().describe("Files not worth ingesting"),
		message: shortText().optional().describe("One line for log and commit"),
		ingest_id: positiveInteger().optional(),
	}),
	set: "wiki",
	access: "write",
	destructive: true,
	commits: true,
	freshness: "own",

	run: (wiki, { ingest_id, skip = [], ...choice }, caller) =>
		finalize(wiki, { ...choice, skip, client: caller.name, ingestId: ingest_id }),
});

export const abortIngest = defineOperation({
	name: "sparks_abort_ingest",
	title: "Abort the ingest",
	description: "Close the open ingest. Its entries stay in the inbox, and written pages stay.",
	input: z.strictObject({}),
	set: "wiki",
	access: "write",
	freshness: "own",
	run: (wiki, _input, caller) => abort(wiki, caller.name),
});
