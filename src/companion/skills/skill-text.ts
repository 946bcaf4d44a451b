import { splitFrontmatter } from "../../markdown/frontmatter";
import { blockLinesOf, tidyLines } from "../../markdown/lines";
import type { Properties } from "../../markdown/metadata";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import { fromProperties, type Lesson } from "../../memory/learnings/learning";
import { stampLines } from "../../memory/learnings/stamp";
import { neutralised, restored } from "./bangs";
import type { Row } from "./registry";
import { headFor, readHead } from "./skill-head";

const STAMP_LINE = /^\*\*(Trigger|Confidence|Created|Updated|Version)s?(?:\*\*:|:\*\*)(.*)/i;

export interface SkillLearning {
	readonly lesson: Lesson;
	readonly extras?: Properties;
}

interface Body {
	readonly title: string;
	/** By label, in lower case. */
	readonly stamp: ReadonlyMap<string, string>;
	readonly content: string;
}

/** Undefined for any other skill: one that the registry lacks, and that has no stamp under its title. */
export function readSkill(
	name: string,
	written: string,
	row: Row | undefined,
): SkillLearning | undefined {
	const text = restored(withLineEndings(written, "\n"));
	const { description, extras } = readHead(text);
	const { title, stamp, content } = readBody(
		tidyLines(text.slice(splitFrontmatter(text)?.bodyStart)),
	);

	if (!row && !(stamp.has("trigger") && stamp.has("confidence"))) return undefined;

	const values: Record<string, readonly (string | undefined)[]> = {
		title: [title],
		category: [row?.category],
		description: [description || row?.description],
		triggers: [stamp.get("trigger"), row?.triggers, ...triggersOfParts(content)],
	};

	const valuesOf = (key: string): string[] =>
		(values[key] ?? [stamp.get(key)]).filter((value) => value !== undefined);

	return { lesson: { ...fromProperties(name, valuesOf), content }, extras };
}

/** @param replaced The skill that is there now, whose other keys and line endings stay. */
export function skillText(name: string, { lesson, extras }: SkillLearning, replaced = ""): string {
	const old = restored(withLineEndings(replaced, "\n"));
	const head = headFor(name, { description: lesson.description, extras }, old);
	const parts = [head, `# ${lesson.title}`, stampLines(lesson), lesson.content].filter(Boolean);

	return withLineEndings(neutralised(`${parts.join("\n\n")}\n`), lineEndingOf(replaced));
}

function readBody(body: string): Body {
	const lines = [...blockLinesOf(body)];
	const heading = lines.findIndex(({ text, block }) => !block && text.startsWith("# "));
	const stamp = new Map<string, string>();
	let end = heading + 1;

	for (const [offset, { text }] of lines.slice(end).entries()) {
		const [, label, value = ""] = STAMP_LINE.exec(text) ?? [];

		if (text.trim() === "") continue;
		if (!label || stamp.has(label.toLowerCase())) break;

		stamp.set(label.toLowerCase(), value.trim());
		end = heading + offset + 2;
	}

	// A heading further down is the title only if a stamp says so.
	if (heading > 0 && stamp.size === 0) return { title: "", stamp, content: body };

	const before = body.slice(0, lines[heading]?.start ?? 0);
	const after = body.slice(lines[end]?.start ?? body.length);

	return {
		title: lines[heading]?.text.slice("# ".length) ?? "",
		stamp,
		content: tidyLines(before + tidyLines(after)),
	};
}

/** Each appended part has a stamp of its own, which opens with its triggers. */
function triggersOfParts(content: string): string[] {
	const labelled = [...blockLinesOf(content)].map(({ text, block }) =>
		block ? null : STAMP_LINE.exec(text),
	);

	return labelled.flatMap((line, index) =>
		line?.[1]?.toLowerCase() === "trigger" && labelled[index + 1] ? [line[2] ?? ""] : [],
	);
}
