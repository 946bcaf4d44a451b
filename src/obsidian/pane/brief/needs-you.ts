import * as z from "zod";
import { defineOperation } from "../../../operations/operation";
import { needsYou } from "../../../wiki/brief/needs-you";

/** All that the tab's number needs. It is no tool: an agent has this in the brief. */
export const whatNeedsYou = defineOperation({
	name: "sparks_needs_you",
	title: "What needs you",
	description: "The part of the brief that waits for the person.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: async (wiki) => needsYou(wiki, (await wiki.linter.current()).all()),
});
