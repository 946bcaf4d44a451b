import * as z from "zod";
import { restingOn } from "../wiki/provenance/resting-on";
import { shortText } from "./fields";
import { defineOperation } from "./operation";

/** It is no tool: an agent has the pages from query's `cites`, and reads those. */
export const whatRestsOn = defineOperation({
	name: "sparks_resting_on",
	title: "What rests on a source",
	description: "Every page and passage that cites or quotes a source.",
	input: z.strictObject({ source: shortText() }),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: (wiki, { source }) => restingOn(wiki, source),
});
