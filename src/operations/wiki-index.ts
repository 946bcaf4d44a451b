import * as z from "zod";
import { updateIndex } from "../wiki/index/update-index";
import { defineOperation } from "./operation";

export const index = defineOperation({
	name: "sparks_index",
	title: "Update the index",
	description: "Add missing pages to the index and follow moved ones. Hand-written text is kept.",
	input: z.strictObject({ dry_run: z.boolean().optional() }),
	set: "wiki",
	access: "read",
	writes: ({ dry_run }) => !dry_run,
	commits: true,
	freshness: "sweep",
	run: (wiki, { dry_run = false }, caller) => updateIndex(wiki, caller.name, dry_run),
});
