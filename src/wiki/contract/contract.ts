import { SparksError } from "../../vault/errors";
import type { Layout } from "../../vault/layout";
import { clip } from "../../vault/wording";
import { Usage } from "../adoption/usage";
import { NO_WIKI } from "../status";
import type { Wiki } from "../wiki";
import { houseRules } from "./house-rules";
import { APPENDICES, SECTIONS } from "./sections";

const INTRODUCTION = `# The Sparks contract

This vault is a wiki that you keep for a person. They capture; you turn captures and sources into linked pages; Sparks does the bookkeeping.`;

const PARTS = { ...SECTIONS, ...APPENDICES };

export const TOPICS = [...Object.keys(PARTS), "rules"];

export function contractFor({ manifest }: Wiki, layout: Layout): string {
	const usage = new Usage(manifest, layout);
	const sections = Object.values(SECTIONS).map((section) => section(layout, usage));

	return [INTRODUCTION, ...sections].join("\n\n");
}

/** The contract and then the house rules, or one topic of them. */
export async function describeWiki(
	wiki: Wiki,
	topic: string | undefined,
	budget: number,
): Promise<string> {
	const { problem } = wiki.tracker.profile;

	if (problem) throw problem;
	if (topic !== undefined) return describeTopic(wiki, topic.toLowerCase(), budget);

	const contract = [...(wiki.exists ? [] : [`> ${NO_WIKI}`]), contractFor(wiki, wiki.layout)].join(
		"\n\n",
	);
	const rules = await houseRules(wiki, budget - contract.length - "\n\n\n".length);

	return `${[contract, rules].filter(Boolean).join("\n\n")}\n`;
}

async function describeTopic(wiki: Wiki, topic: string, budget: number): Promise<string> {
	if (topic === "rules") return (await houseRules(wiki, budget)) || "There are no house rules yet.";

	const [, section] = Object.entries(PARTS).find(([name]) => name === topic) ?? [];

	if (section) return section(wiki.layout, new Usage(wiki.manifest, wiki.layout));

	throw new SparksError(
		"invalid_input",
		`There is no topic "${clip(topic)}". Choose one of: ${TOPICS.join(", ")}.`,
		{
			candidates: TOPICS,
		},
	);
}
