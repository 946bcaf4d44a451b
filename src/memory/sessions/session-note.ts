import type { Extent } from "../../markdown/edits/splice";
import { bodyStartOf } from "../../markdown/frontmatter";
import { blockLinesOf, tidyLines, type BlockLine } from "../../markdown/lines";
import { ROLES, type Role, type Turn } from "./turn";

/** A turn as it stands in its note. Offsets are into the note's text. */
export interface NotedTurn extends Turn {
	/** Counted from 1. A turn keeps its number when others are deleted. */
	readonly number: number;
	/** What the person has written under the turn's heading, outside its code block. */
	readonly remark: string;
	readonly start: number;
	/** The lines that hold its text, with their fences. */
	readonly block: Extent;
}

const LABELS: Readonly<Record<Role, string>> = {
	user: "User",
	assistant: "Assistant",
	system: "System",
	tool_call: "Tool call",
	tool_result: "Tool result",
	tool_error: "Tool error",
};

const HEADING = new RegExp(
	`^## (\\d{1,9}) · (${Object.values(LABELS).join("|")})\\b(?: \`([^\`]{1,200})\`)?`,
);

export function turnSection(number: number, { role, tool, text }: Turn): string {
	return `## ${number} · ${LABELS[role]}${tool ? ` \`${tool}\`` : ""}\n${fenced(text)}`;
}

/** In a fence that nothing in the text can close, so that none of it is ever read as Markdown. */
export function fenced(text: string): string {
	const runs: readonly string[] = text.match(/`{3,}/g) ?? [];
	const fence = "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length), 2) + 1);

	return `${fence}\n${text}\n${fence}\n`;
}

export function turnsIn(text: string): NotedTurn[] {
	const sections: BlockLine[][] = [];

	for (const line of blockLinesOf(text, bodyStartOf(text))) {
		if (line.block === undefined && HEADING.test(line.text)) sections.push([]);
		sections.at(-1)?.push(line);
	}

	return sections.map(turnFrom);
}

function turnFrom([heading, ...lines]: readonly BlockLine[]): NotedTurn {
	const [, number, label, tool] = HEADING.exec(heading?.text ?? "") ?? [];
	const block = firstCodeBlock(lines);
	// A person may take the fences off, to read a turn as Markdown.
	const own = block.length > 0 ? block : lines;
	const isOwn = new Set(own);
	const bodyStart = heading?.next ?? 0;

	return {
		number: Number(number),
		role: ROLES.find((role) => LABELS[role] === label) ?? "system",
		tool,
		text: textOf(block.length > 0 ? block.slice(1, -1) : lines),
		remark: textOf(lines.filter((line) => !isOwn.has(line))),
		start: heading?.start ?? 0,
		block: { start: own[0]?.start ?? bodyStart, end: own.at(-1)?.next ?? bodyStart },
	};
}

function firstCodeBlock(lines: readonly BlockLine[]): BlockLine[] {
	const first = lines.findIndex(({ block }) => block === "code");
	const after = lines.findIndex(
		({ block, opens }, index) => index > first && (block !== "code" || opens),
	);

	return first === -1 ? [] : lines.slice(first, after === -1 ? undefined : after);
}

function textOf(lines: readonly BlockLine[]): string {
	return tidyLines(lines.map(({ text }) => text).join("\n"));
}
