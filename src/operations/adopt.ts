import * as z from "zod";
import { adoptWiki } from "../wiki/adoption/adopt";
import { defineOperation } from "./operation";
import { checkIsPerson } from "./permission";

/** It decides what agents may reach, so it is the person's alone, and not in the catalogue of tools. */
export const adopt = defineOperation({
	name: "sparks_adopt",
	title: "Adopt this vault",
	description: "Show the shape that was inferred, and write it down with any corrections.",
	input: z.strictObject({
		corrections: z.record(z.string(), z.union([z.string(), z.array(z.string())])).optional(),
		mark_sources: z.boolean().optional(),
		dry_run: z.boolean().optional(),
	}),
	set: "wiki",
	access: "write",
	writes: ({ dry_run }) => !dry_run,
	freshness: "sweep",
	worksWithoutWiki: true,

	run(wiki, { corrections = {}, mark_sources = false, dry_run = false }, caller) {
		const { problem } = wiki.tracker.profile;

		checkIsPerson(caller, 'Only the person adopts a vault. Ask them to run "sparks adopt".');

		if (problem) throw problem;

		return adoptWiki(wiki, {
			client: caller.name,
			corrections,
			markSources: mark_sources,
			dryRun: dry_run,
		});
	},
});
