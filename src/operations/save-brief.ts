import * as z from "zod";
import { saveBrief } from "../wiki/brief/save-brief";
import { positiveInteger } from "./fields";
import { defineOperation } from "./operation";

/** It writes where agents may not, so it is the person's, and not in the catalogue. */
export const saveBriefAsNote = defineOperation({
	name: "sparks_save_brief",
	title: "Save the brief",
	description: "Write the brief to a new note.",
	input: z.strictObject({ days: positiveInteger() }),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: async (wiki, { days }, caller) => ({ path: await saveBrief(wiki, caller.name, days) }),
});
