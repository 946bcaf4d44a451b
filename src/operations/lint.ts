import * as z from "zod";
import { sizeOf } from "../vault/fitting";
import { issueKey } from "../wiki/lint/findings";
import type { LintResult } from "../wiki/lint/issue";
import { lintWiki } from "../wiki/lint/lint";
import { paging, positiveInteger, shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor, paginate } from "./paging";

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
		const { issues, ...rest } = await lintWiki(wiki, input);
		const room = budgetFor(caller, input.limit) - sizeOf(rest);
		const { items, ...position } = paginate(issues, issueKey, input, room);

		return { issues: items, ...rest, ...position };
	},
});
