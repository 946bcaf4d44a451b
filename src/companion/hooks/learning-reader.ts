import { readFrontmatter } from "../../markdown/frontmatter";
import { stringsOf } from "../../markdown/properties";
import { fromProperties } from "../../memory/learnings/learning";
import { contentOf } from "../../memory/learnings/list";
import { asName } from "../../memory/learnings/names";
import { projectName } from "../../memory/learnings/project-name";
import { patternOf } from "../../memory/learnings/triggers";
import { stemOf } from "../../vault/paths";
import { screened } from "./screened";

/** A learning as a hook may hand it over. */
export interface ScreenedLearning {
	readonly name: string;
	/** The project that its properties name, if they do. */
	readonly declared?: string;
	readonly category: string;
	readonly triggers: readonly string[];
	/** One for each trigger. */
	readonly patterns: readonly string[];
	readonly description: string;
	readonly confidence: string;
	readonly updated: string;
	readonly content: string;
}

const HANDED_OVER = ["title", "category", "triggers", "description", "confidence", "updated"];

/** Broken properties count as none, as they do in the manifest. */
export async function readLearning(path: string, text: string): Promise<ScreenedLearning> {
	const frontmatter = readFrontmatter(text);
	const entries = Object.entries(frontmatter.state === "valid" ? frontmatter.properties : {});
	const typed = new Map(entries.map(([key, value]) => [key.toLowerCase(), stringsOf(value)]));
	const values = new Map<string, string[]>();

	// Screened as typed, since a secret is no longer known for one once it has been respelt.
	for (const key of HANDED_OVER)
		values.set(key, await Promise.all((typed.get(key) ?? []).map(screened)));

	const stem = await screened(stemOf(path));
	const lesson = fromProperties(stem, (key) => values.get(key) ?? []);

	// What the gate puts in place of a secret or an order is not a word to match.
	const triggers = lesson.triggers.filter((trigger) => !/\[(?:REDACTED|withheld)/.test(trigger));

	return {
		name: asName(stem),
		declared: typed.get("project")?.map(projectName)[0],
		category: lesson.category,
		triggers,
		patterns: triggers.map(patternOf),
		description: lesson.description,
		confidence: lesson.confidence,
		updated: lesson.updated ?? "",
		content: await screened(contentOf(text)),
	};
}
