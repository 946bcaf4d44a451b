// The person's side of what `learn` and `distill` propose. No agent is offered these.
import * as z from "zod";
import {
	approveProposal,
	dismissProposal,
	listProposals,
	reviewProposal,
} from "../memory/proposals/proposals";
import { shortText } from "./fields";
import { defineOperation } from "./operation";

const id = shortText();

export const proposals = defineOperation({
	name: "sparks_proposals",
	title: "Proposals",
	description: "The learnings and facts that wait for the person.",
	input: z.strictObject({}),
	set: "memory",
	access: "read",
	freshness: "watch",
	run: async (wiki) => ({ proposals: await listProposals(wiki) }),
});

export const review = defineOperation({
	name: "sparks_review_proposal",
	title: "Review a proposal",
	description: "The whole of a proposal, and what it would replace.",
	input: z.strictObject({ id }),
	set: "memory",
	access: "read",
	freshness: "watch",
	run: (wiki, input) => reviewProposal(wiki, input.id),
});

export const approve = defineOperation({
	name: "sparks_approve_proposal",
	title: "Approve a proposal",
	description: "Save a proposal. With its review's revision, only if it is still what was shown.",
	input: z.strictObject({ id, revision: shortText().optional() }),
	set: "memory",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, input, { name }) => approveProposal(wiki, name, input),
});

export const dismiss = defineOperation({
	name: "sparks_dismiss_proposal",
	title: "Dismiss a proposal",
	description: "Drop a proposal without saving it.",
	input: z.strictObject({ id }),
	set: "memory",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, input, { name }) => dismissProposal(wiki, name, input.id),
});

export const ON_PROPOSALS = [proposals, review, approve, dismiss] as const;
