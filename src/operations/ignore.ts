// For the person alone, so none is a tool. An agent edits `lint_off` like any other property.
import * as z from "zod";
import * as ignoring from "../wiki/lint/ignore";
import { shortText } from "./fields";
import { defineOperation } from "./operation";

export const ignoreFinding = defineOperation({
	name: "sparks_ignore_finding",
	title: "Ignore a finding",
	description: "Name one finding in its note's lint_off.",
	input: z.strictObject({ path: shortText(), check: shortText(), target: shortText().optional() }),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: (wiki, finding, caller) => ignoring.ignoreFinding(wiki, caller.name, finding),
});

export const stopIgnoring = defineOperation({
	name: "sparks_stop_ignoring",
	title: "Stop ignoring a finding",
	description: "Take one item out of a note's lint_off.",
	input: z.strictObject({ path: shortText(), item: shortText() }),
	set: "wiki",
	access: "write",
	freshness: "watch",

	async run(wiki, ignored, caller) {
		await ignoring.stopIgnoring(wiki, caller.name, ignored);

		return ignored;
	},
});

export const ignoredFindings = defineOperation({
	name: "sparks_ignored_findings",
	title: "Ignored findings",
	description: "Each item of each note's lint_off.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: ignoring.ignoredFindings,
});
