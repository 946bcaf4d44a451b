import { Draft } from "../../changes/draft";
import { sha256 } from "../../vault/bytes";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { changeMemory } from "../change-memory";
import { admit } from "../gate/gate";
import type { Memory } from "../memory";
import {
	holdLearning,
	isRewording,
	releaseLearnings,
	type Holding,
} from "../proposals/held-learnings";
import { openNote } from "./note";
import { planLearning, type Plan } from "./plan";
import { tidyRequest, type LearnRequest } from "./request";
import { candidatesFor, resultOf, type LearnResult, type Preview, type Proposal } from "./results";

export type { LearnResult, Preview, Proposal };

/** Writes no note. The proposal is held until it is saved, reworded or dismissed. */
export async function proposeLearning(
	memory: Memory,
	client: string,
	given: LearnRequest,
): Promise<Proposal> {
	const { request, plan, proposal } = await workOut(memory, given);

	if (plan.isSaved) return proposal;

	// Whoever asked can still show it and save it, even where nothing can be written just now.
	const id = await holdingOf(memory, client, request, plan)
		.then((holding) => holdLearning(memory, holding))
		.catch(() => undefined);

	return { ...proposal, proposal: id };
}

/** Writes nothing. */
export async function previewLearning(memory: Memory, given: LearnRequest): Promise<Preview> {
	const { plan, proposal, draft } = await workOut(memory, given);

	return {
		...proposal,
		after: plan.lesson,
		before: (await openNote(draft, plan.path))?.lesson,
		revision: await revisionOf(draft, plan),
	};
}

/** @param revision A preview's. If the change would now be another, it is refused. */
export async function saveLearning(
	memory: Memory,
	client: string,
	given: LearnRequest,
	revision?: string,
): Promise<LearnResult> {
	const { holding, ...result } = await changeMemory(memory, {
		client,
		action: "learn",
		input: given,

		async plan(draft, input) {
			const request = tidyRequest(memory.profile, input);
			const plan = await planLearning(memory, draft, request);

			if (revision !== undefined && revision !== (await revisionOf(draft, plan))) {
				throw new SparksError(
					"conflict",
					"The learning has changed since it was shown, so nothing was saved. Look it over again.",
				);
			}

			await draft.writeText(plan.path, plan.text);

			return {
				...resultOf(memory, request, plan, "saved"),
				holding: await holdingOf(memory, client, request, plan),
			};
		},
	});

	// It is saved. A proposal that outlives this says so when it is opened.
	await releaseLearnings(memory, client, (held) => isRewording(held, holding)).catch(
		() => undefined,
	);

	return result;
}

async function workOut(
	memory: Memory,
	given: LearnRequest,
): Promise<{ request: LearnRequest; plan: Plan; draft: Draft; proposal: Proposal }> {
	const { value, report } = await admit(given);
	const request = tidyRequest(memory.profile, value);
	const draft = new Draft(memory.host.files);
	const plan = await planLearning(memory, draft, request);

	const proposal = {
		...resultOf(memory, request, plan, "proposed"),
		...report,
		candidates: await candidatesFor(memory, plan),
		text: plan.text,
	};

	return { request, plan, draft, proposal };
}

/** The request has passed the gate. A title that was typed into the note has not. */
async function holdingOf(
	{ host }: Memory,
	client: string,
	request: LearnRequest,
	{ path, lesson }: Plan,
): Promise<Holding> {
	const { value: labels } = await admit({ client, title: lesson.title }, "withhold");

	return { ...labels, proposed: localTimestamp(host.clock), path, request };
}

async function revisionOf(draft: Draft, { path, text }: Plan): Promise<string> {
	return (await sha256(JSON.stringify([path, await draft.readText(path), text]))).slice(0, 16);
}
