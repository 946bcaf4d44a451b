import * as z from "zod";
import { AGENTS } from "../wiki/contract/agents";
import { describeWiki, TOPICS } from "../wiki/contract/contract";
import { initWiki } from "../wiki/init";
import { scanVault } from "../wiki/scan";
import { statusOf } from "../wiki/status";
import { shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor } from "./paging";

export const describe = defineOperation({
	name: "sparks_describe",
	title: "Describe the wiki",
	description: "Read this first: how this wiki is kept, then its house rules.",
	input: z.strictObject({ topic: shortText().optional().describe(TOPICS.join(", ")) }),
	set: "wiki",
	access: "read",
	freshness: "watch",
	worksWithoutWiki: true,
	run: (wiki, { topic }, caller) => describeWiki(wiki, topic, budgetFor(caller)),
});

export const status = defineOperation({
	name: "sparks_status",
	title: "Status",
	description: "Counts of pages, inbox entries and waiting sources, and any open ingest.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	worksWithoutWiki: true,
	run: statusOf,
});

export const scan = defineOperation({
	name: "sparks_scan",
	title: "Scan the vault",
	description: "Compare the vault with the disk. Rarely needed: other tools keep current.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "own",
	worksWithoutWiki: true,
	run: scanVault,
});

export const init = defineOperation({
	name: "sparks_init",
	title: "Create the wiki",
	description: "Make the wiki's missing files and folders. Overwrites nothing.",
	input: z.strictObject({
		agent: z.enum(AGENTS).optional().describe("Write its instruction file"),
		force: z.boolean().optional().describe("Replace the Go program's"),
		git: z.boolean().optional().describe("Make a repository"),
		pages: z.array(shortText()).optional().describe("Folders"),
		sources: z.array(shortText()).optional().describe("Folders"),
	}),
	set: "wiki",
	access: "write",
	freshness: "sweep",
	worksWithoutWiki: true,

	run(wiki, input, caller) {
		const { problem } = wiki.tracker.profile;

		if (problem) throw problem;

		return initWiki(wiki, { ...input, client: caller.name, byAgent: caller.bounded });
	},
});
