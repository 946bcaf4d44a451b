import * as z from "zod";
import { firstThatFit, largestThatFits, sizeOf } from "../vault/fitting";
import { fixIssues } from "../wiki/fixes/fix-issues";
import { foremostCauses } from "../wiki/lint/causes";
import type { Cause, LintResult } from "../wiki/lint/issue";
import { lintWiki, scopeOf } from "../wiki/lint/lint";
import { readWaitingSources } from "../wiki/quotes/waiting-sources";
import { paging, positiveInteger, shortText } from "./fields";
import { largeCausesLast, withIssuePage } from "./issue-pages";
import { defineOperation } from "./operation";

/** An agent is given so many causes and wanted pages at most, in so many characters. */
const LISTED = 10;
const CAUSES_ROOM = 3_500;
const WANTED_ROOM = 1_000;

export const lint = defineOperation({
	name: "sparks_lint",
	title: "Lint the wiki",
	description:
		"What is wrong with the wiki, with the line and the remedy. Start with causes: each is many issues with one remedy. Counts are for the whole vault.",
	input: z.strictObject({
		check: shortText().optional().describe("Only this check"),
		path: shortText().optional().describe("Only this page or folder"),
		line: positiveInteger().optional().describe("Only this line of that page"),
		cause: shortText().optional().describe("Only this cause, by id"),
		fix: z.boolean().optional().describe("Mend the fixable issues"),
		dry_run: z.boolean().optional(),
		...paging,
	}),
	set: "wiki",
	access: "read",
	writes: ({ fix, dry_run }) => fix === true && !dry_run,
	freshness: "sweep",

	async run(wiki, input, caller): Promise<LintResult> {
		const { fix = false, dry_run: dryRun = false } = input;
		const scope = await scopeOf(wiki, input);
		const request = { client: caller.name, action: "fix", scope, dryRun };
		const report = fix || dryRun ? await fixIssues(wiki, request) : undefined;

		const sourcesToRead = await readWaitingSources(wiki);
		const { issues, causes, wanted, counts } = await lintWiki(wiki, scope);
		const { bounded } = caller;

		const summary = {
			causes: bounded ? foremostThatFit(causes) : causes,
			causes_total: causes.length,
			wanted_pages: bounded ? firstThatFit(wanted.slice(0, LISTED), WANTED_ROOM) : wanted,
			wanted_pages_total: wanted.length,
			counts,
			still_indexing: wiki.host.metadata.pending() || undefined,
			sources_to_read: sourcesToRead || undefined,
		};

		const order = largeCausesLast(issues, causes);

		return withIssuePage(summary, order, report, input, caller);
	},
});

function foremostThatFit(causes: readonly Cause[]): Cause[] {
	const fits = (most: number): boolean => sizeOf(foremostCauses(causes, most)) <= CAUSES_ROOM;

	return foremostCauses(causes, fits(LISTED) ? LISTED : largestThatFits(LISTED, fits));
}
