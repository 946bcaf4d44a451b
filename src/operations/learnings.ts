import * as z from "zod";
import { exchangeLearnings, SENDING } from "../memory/learnings/exchange";
import { findLearnings } from "../memory/learnings/find";
import {
	proposeLearning,
	saveLearning,
	type LearnResult,
	type Proposal,
} from "../memory/learnings/learn";
import { CONFIDENCES } from "../memory/learnings/learning";
import { ALL_PROJECTS, projectName } from "../memory/learnings/project-name";
import { MODES } from "../memory/learnings/request";
import { largestThatFits, sizeOf } from "../vault/fitting";
import { LIMITS } from "../vault/limits";
import { clip } from "../vault/wording";
import { paging, positiveInteger, shortText } from "./fields";
import { presentFound } from "./found-learnings";
import { defineOperation } from "./operation";

/** The Agent Skills standard allows 1,024, of which "Use when" may take some. */
const LONGEST_DESCRIPTION = 1_000;
const LONGEST_TITLE = 200;
const LONGEST_CONTENT = 200_000;
const MOST_TRIGGERS = 100;

/** For what the companion, and git, add to a result. */
const MARGIN = 500;

const ALSO_HELD = "It also waits in the Memory tab in Obsidian, where they can approve it.";

const NEXT_STEP =
	"Nothing is saved yet. If one of the candidates covers this, propose again with its name and a mode. Otherwise show the person the text, and if they agree, repeat this call with approved: true.";

export const learn = defineOperation({
	name: "sparks_learn",
	title: "Keep a learning",
	description:
		"Keep a lesson for later sessions. Returns a proposal to show the person; repeat with approved to save. name + mode change an existing one.",
	input: z.strictObject({
		category: shortText().optional().describe("Such as gotchas, patterns, decisions"),
		title: shortText().max(LONGEST_TITLE).optional(),
		triggers: z.array(z.string().max(LONGEST_DESCRIPTION)).max(MOST_TRIGGERS).optional(),
		description: shortText().max(LONGEST_DESCRIPTION).optional().describe("Use when…"),
		content: z.string().max(LONGEST_CONTENT).optional(),
		confidence: z.enum(CONFIDENCES).optional(),
		project: shortText().max(LONGEST_TITLE).optional().describe("Or all"),
		name: shortText().optional(),
		mode: z.enum(MODES).optional(),
		approved: z.boolean().optional(),
	}),
	set: "memory",
	access: "read",
	writes: ({ approved }) => approved === true,
	destructive: true,
	freshness: "watch",

	async run(wiki, { approved, project = ALL_PROJECTS, ...given }, caller): Promise<LearnResult> {
		// The gate must see both as they came: a secret is not known once lowercased, or line by line.
		const request = { ...given, project, triggers: given.triggers && [given.triggers.join("\n")] };

		if (approved) return saveLearning(wiki, caller.name, request);

		const proposal = await proposeLearning(wiki, caller.name, request);

		return caller.bounded ? forAgent(proposal) : proposal;
	},
});

export const find = defineOperation({
	name: "sparks_find",
	title: "Find learnings",
	description:
		"Find learnings by trigger, words or name. One match gives its content. No query lists all.",
	input: z.strictObject({
		query: shortText().optional(),
		project: shortText().optional(),
		...paging,
	}),
	set: "memory",
	access: "read",
	freshness: "watch",

	async run(wiki, { project = ALL_PROJECTS, ...request }, caller) {
		const found = await findLearnings(wiki, projectName(project), request.query);

		return presentFound(wiki, found, request, caller);
	},
});

const lesson = z.strictObject({
	title: z.string(),
	category: z.string(),
	triggers: z.array(z.string()),
	description: z.string(),
	confidence: z.string(),
	created: z.string().optional(),
	updated: z.string().optional(),
	version: positiveInteger(),
	content: z.string(),
});

const copy = z.strictObject({
	name: z.string().regex(/^[a-z\d-]+$/),
	place: z.string(),
	lesson,
	extras: z.record(z.string(), z.unknown()).optional(),
});

/** The vault's half of `sparks skills`. The companion reads and writes the project's files. */
export const exchange = defineOperation({
	name: "sparks_exchange_learnings",
	title: "Exchange learnings with a project",
	description: "Take in a project's copies of its learnings, and give what they should be.",
	input: z.strictObject({ project: shortText(), copies: z.array(copy), send: z.enum(SENDING) }),
	set: "memory",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, request, { name }) => exchangeLearnings(wiki, name, request),
});

/** A person must see what they approve, so the text may take all the room that any result has. */
function forAgent(proposal: Proposal): Proposal & { next?: string; truncated?: true } {
	const next = proposal.proposal ? `${NEXT_STEP} ${ALSO_HELD}` : NEXT_STEP;
	const whole = { ...proposal, next: proposal.status === "proposed" ? next : undefined };
	const fits = (result: object): boolean => sizeOf(result) <= LIMITS.largestResult - MARGIN;
	const cutTo = (length: number): Proposal & { truncated: true } => ({
		...whole,
		text: clip(whole.text, length),
		truncated: true,
	});

	return fits(whole)
		? whole
		: cutTo(largestThatFits(whole.text.length, (length) => fits(cutTo(length))));
}
