import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { FactResult } from "../facts/facts";
import { previewLearning, saveLearning, type LearnResult, type Preview } from "../learnings/learn";
import type { Memory } from "../memory";
import { approveRequest, dismissRequest, waitingRequests } from "../sessions/distill/distill";
import { listSessions } from "../sessions/stored-sessions";
import { heldLearnings, releaseLearnings, type HeldLearning } from "./held-learnings";

/** What an agent gave `learn`, and has not saved. */
export interface ProposedLearning {
	readonly kind: "learning";
	readonly id: string;
	readonly mode: LearnResult["mode"];
	readonly title: string;
	readonly project: string;
	readonly path: string;
	readonly client: string;
	readonly proposed: string;
}

/** What the person asked, in a saved session, to have remembered. */
export interface ProposedFact {
	readonly kind: "fact";
	/** The key that the fact would have. */
	readonly id: string;
	readonly value: string;
	/** The session's title and note. */
	readonly session: string;
	readonly path: string;
	readonly turn: number;
	readonly proposed?: string;
}

export type Proposed = ProposedLearning | ProposedFact;

export interface ReviewedLearning extends ProposedLearning {
	readonly preview?: Preview;
	/** In place of a preview: why it cannot be saved any more, and the text that was proposed. */
	readonly problem?: string;
	readonly content?: string;
}

export type Review = ReviewedLearning | ProposedFact;

/** All that waits for the person: learnings and then facts, the latest of each first. */
export async function listProposals(memory: Memory): Promise<Proposed[]> {
	return [...(await heldLearnings(memory.host)).map(learningOf), ...(await proposedFacts(memory))];
}

/** A learning is worked out afresh, against the notes as they are now. */
export async function reviewProposal(memory: Memory, id: string): Promise<Review> {
	const held = await heldWith(memory, id);

	if (!held) return factWith(memory, id);

	try {
		return { ...learningOf(held), preview: await previewLearning(memory, held.request) };
	} catch (error) {
		if (!(error instanceof SparksError)) throw error;

		const isGone = error.code === "not_found";
		const problem = isGone ? `${held.path} has been renamed or deleted.` : error.message;

		return { ...learningOf(held), problem, content: held.request.content };
	}
}

/** @param revision A learning's, from its review. What has changed since is refused. */
export async function approveProposal(
	memory: Memory,
	client: string,
	{ id, revision }: { readonly id: string; readonly revision?: string },
): Promise<LearnResult | FactResult> {
	const held = await heldWith(memory, id);

	if (!held) {
		return approveRequest(memory, client, { key: id, value: (await factWith(memory, id)).value });
	}

	const saved = await saveLearning(memory, client, held.request, revision);

	await releaseLearnings(memory, client, (each) => each.id === id);

	return saved;
}

export async function dismissProposal(
	memory: Memory,
	client: string,
	id: string,
): Promise<{ dismissed: string }> {
	if (await heldWith(memory, id)) await releaseLearnings(memory, client, (each) => each.id === id);
	else await dismissRequest(memory, client, (await factWith(memory, id)).id);

	return { dismissed: id };
}

function learningOf({
	id,
	request,
	title,
	path,
	client,
	proposed,
}: HeldLearning): ProposedLearning {
	const { mode = "create", project } = request;

	return { kind: "learning", id, mode, title, project, path, client, proposed };
}

async function proposedFacts(memory: Memory): Promise<ProposedFact[]> {
	const waiting = await waitingRequests(memory, await listSessions(memory));

	return waiting.map(({ key, value, turn, session }) => ({
		kind: "fact",
		id: key,
		value,
		session: session.title,
		path: session.path,
		turn,
		proposed: session.updated ?? session.started,
	}));
}

async function heldWith({ host }: Memory, id: string): Promise<HeldLearning | undefined> {
	return (await heldLearnings(host)).find((each) => each.id === id);
}

async function factWith(memory: Memory, id: string): Promise<ProposedFact> {
	const fact = (await proposedFacts(memory)).find((each) => each.id === id);

	if (fact) return fact;

	throw new SparksError(
		"not_found",
		`No proposal "${clip(id, 80)}" is waiting. It has been approved, dismissed or reworded.`,
	);
}
