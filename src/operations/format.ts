import * as z from "zod";
import type { FormatResult } from "../wiki/fixes/results";
import { paging, shortText } from "./fields";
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
	run(wiki, input, caller): Promise<FormatResult> {
		throw new Error("Not built.");
	},
});
