import * as z from "zod";
import { fixIssues, type FixRequest } from "../wiki/fixes/fix-issues";
import { formatScope, pagesIn, tidyPages } from "../wiki/fixes/format";
import type { FormatResult } from "../wiki/fixes/results";
import { lintWiki } from "../wiki/lint/lint";
import { paging, shortText } from "./fields";
import { withIssuePage } from "./issue-pages";
import { defineOperation } from "./operation";

export const format = defineOperation({
	name: "sparks_fmt",
	title: "Check properties",
	description: "Check pages' properties; with fix, add and tidy those that can be worked out.",
	input: z.strictObject({
		glob: shortText().optional(),
		fix: z.boolean().optional(),
		dry_run: z.boolean().optional(),
		...paging,
	}),
	set: "wiki",
	access: "read",
	writes: ({ fix, dry_run }) => fix === true && !dry_run,
	freshness: "sweep",

	async run(wiki, input, caller): Promise<FormatResult> {
		const { glob, fix = false, dry_run: dryRun = false } = input;
		const scope = formatScope(wiki, glob);

		const request: FixRequest = {
			client: caller.name,
			action: "fmt",
			scope,
			dryRun,
			thenPlan: (draft) => tidyPages(wiki, scope, draft),
		};

		const report = fix || dryRun ? await fixIssues(wiki, request) : undefined;
		const { issues } = await lintWiki(wiki, scope);

		return withIssuePage(
			{ checked: pagesIn(wiki, scope).length },
			{ issues },
			report,
			input,
			caller,
		);
	},
});
