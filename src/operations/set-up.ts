// These decide what agents may reach, so they are the person's alone, and not in the catalogue.
import * as z from "zod";
import { countInbox } from "../wiki/ingest/inbox";
import { offerSetUp, setUpWiki, type SetUpOffer } from "../wiki/set-up/plan";
import type { Wiki } from "../wiki/wiki";
import { type Caller, defineOperation } from "./operation";
import { checkIsPerson } from "./permission";

/** How far a newcomer has come. */
export interface FirstSteps extends SetUpOffer {
	readonly inbox: string;
	readonly captures: number;
	readonly isIngesting: boolean;
	/** The change that the last ingest on this device made. */
	readonly ingest?: string;
}

export const firstSteps = defineOperation({
	name: "sparks_first_steps",
	title: "First steps",
	description: "What setting up would write, and what has been done since.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "sweep",
	worksWithoutWiki: true,

	async run(wiki, _input, caller): Promise<FirstSteps> {
		checkMaySetUp(wiki, caller);

		const { open, finished } = await wiki.ingests.peek();

		return {
			...(await offerSetUp(wiki)),
			inbox: wiki.profile.inbox,
			captures: wiki.exists ? (await countInbox(wiki)).pending : 0,
			isIngesting: open !== undefined,
			ingest: finished.at(-1)?.result.change_id,
		};
	},
});

export const setUp = defineOperation({
	name: "sparks_set_up",
	title: "Set up the wiki",
	description: "Make exactly the notes and folders of a plan that was shown.",
	input: z.strictObject({
		kind: z.enum(["beside", "complete"]),
		creates: z.array(z.string()).default([]),
		git: z.boolean().optional(),
	}),
	set: "wiki",
	access: "write",
	freshness: "sweep",
	worksWithoutWiki: true,

	run(wiki, input, caller) {
		checkMaySetUp(wiki, caller);

		return setUpWiki(wiki, input, caller.name);
	},
});

function checkMaySetUp({ tracker }: Wiki, caller: Caller): void {
	checkIsPerson(caller, "Only the person chooses where the wiki goes.");
	if (tracker.profile.problem) throw tracker.profile.problem;
}
