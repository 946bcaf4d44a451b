import * as z from "zod";
import { briefOf } from "../wiki/brief/brief";
import { needsYou } from "../wiki/brief/needs-you";
import { paging } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor } from "./paging";

const USUAL_DAYS = 7;

export const brief = defineOperation({
	name: "sparks_brief",
	title: "Brief",
	description: "What happened lately, pages to revisit, open tasks, and what needs the person.",
	input: z.strictObject({
		days: z.number().optional().describe(`Default ${USUAL_DAYS}`),
		limit: paging.limit.describe("Items in each list"),
	}),
	set: "wiki",
	access: "read",
	freshness: "watch",

	run: (wiki, { days = 0, limit }, caller) =>
		briefOf(wiki, {
			days: days > 0 ? Math.ceil(days) : USUAL_DAYS,
			limit: limit ?? Infinity,
			budget: budgetFor(caller, limit),
		}),
});

/** All that the number on the pane's tab needs. It is no tool: an agent has this in the brief. */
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
