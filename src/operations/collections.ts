import * as z from "zod";
import { affectedCollections, regenerate } from "../wiki/collections/regenerate";
import { shortText } from "./fields";
import { defineOperation } from "./operation";

/** Each name gets a row, even an unknown one. */
const MOST_NAMES = 20;

export const affected = defineOperation({
	name: "sparks_affected",
	title: "Collections that are out of date",
	description: "The collections whose text would now differ, and why.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: affectedCollections,
});

export const collections = defineOperation({
	name: "sparks_collections",
	title: "Regenerate collections",
	description: "Regenerate collections, such as Quotes. Finalize does this too.",
	input: z.strictObject({
		names: z.array(shortText()).max(MOST_NAMES).optional().describe("Default all"),
		dry_run: z.boolean().optional(),
	}),
	set: "wiki",
	access: "read",
	writes: ({ dry_run }) => !dry_run,
	commits: true,
	freshness: "sweep",
	run: (wiki, { names, dry_run = false }, caller) =>
		regenerate(wiki, { client: caller.name, names, dryRun: dry_run }),
});
