import * as z from "zod";
import { fixIssues } from "../wiki/fixes/fix-issues";
import type { LintResult } from "../wiki/lint/issue";
import { lintWiki, scopeOf } from "../wiki/lint/lint";
import { paging, positiveInteger, shortText } from "./fields";
import { withIssuePage } from "./issue-pages";
import { defineOperation } from "./operation";

export const lint = defineOperation({
	name: "sparks_lint",
	title: "Lint the wiki",
	description:
		"What is wrong with the wiki, with the line and the remedy. Counts are for the whole vault.",
	input: z.strictObject({
		check: shortText().optional().describe("Only this check"),
		path: shortText().optional().describe("Only this page or folder"),
		line: positiveInteger().optional().describe("Only this line of that page"),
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
		const scope = scopeOf(wiki, input);
		const request = { client: caller.name, action: "fix", scope, dryRun };
		const report = fix || dryRun ? await fixIssues(wiki, request) : undefined;

		return withIssuePage(await lintWiki(wiki, scope), report, input, caller);
	},
});
