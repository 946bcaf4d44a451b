// What the plugin shows without being asked. These run after every change, so each does little.
// They are the person's alone, and are not in the catalogue.
import * as z from "zod";
import { countInbox } from "../wiki/ingest/inbox";
import { findingsOfPage } from "../wiki/lint/page-findings";
import { defineOperation } from "./operation";

export interface Tallies {
	readonly entries: number;
	readonly sources: number;
	readonly issues: number;
}

export const pageFindings = defineOperation({
	name: "sparks_page_findings",
	title: "Findings of a page",
	description: "Lint's issues in one note, each with the words that it is about.",
	input: z.strictObject({ path: z.string() }),
	set: "wiki",
	access: "read",
	freshness: "watch",
	worksWithoutWiki: true,
	run: (wiki, { path }) => findingsOfPage(wiki, path),
});

export const tallies = defineOperation({
	name: "sparks_tallies",
	title: "Tallies",
	description:
		"How many entries and source files wait to be ingested, and how many issues lint has.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",

	run: async (wiki): Promise<Tallies> => ({
		entries: (await countInbox(wiki)).pending,
		sources: wiki.waitingSources.all().length,
		// Someone may be waiting for a search, and nobody waits for this.
		issues: (await wiki.linter.current(() => wiki.search.building)).all().length,
	}),
});
