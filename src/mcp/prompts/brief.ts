import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import { paragraphs, steps, type Prompt } from "./prompt";

export const brief: Prompt = {
	name: "brief",
	description: "Sum up what the wiki has learnt lately, and what needs you.",
	arguments: { days: "How far back to look (default: a week)" },
	set: "wiki",
	access: "read",
	topics: () => [],

	text: ({ days }) =>
		paragraphs(
			`Brief me on my wiki. Call \`sparks_brief\`${days ? ` with \`days\`: ${wholeDays(days)}` : ""}, and read the few updated pages that matter most. Then write, in under 300 words:`,
			steps(
				"What I have been thinking about: themes, not a list of files.",
				"Connections that I may have missed, to older pages or to open tasks.",
				"What needs me: contradictions to settle, captures and sources that wait, and the missing pages that are most linked to.",
				"Up to three pages worth revisiting, each with the reason.",
			),
			"Name pages as [[links]]. A list may be cut short, so take counts from `totals`. Leave out a part with nothing in it, and if little happened, say so. Change nothing, and save the brief only if I ask.",
		),
};

function wholeDays(given: string): number {
	if (/^0*[1-9]\d{0,5}$/.test(given)) return Number(given);

	throw new SparksError("invalid_input", `days is a number such as 14, not "${clip(given)}".`);
}
