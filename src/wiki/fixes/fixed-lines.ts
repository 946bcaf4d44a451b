import { diffArrays } from "diff";
import type { Edit } from "../../changes/edit";
import { splitFrontmatter } from "../../markdown/frontmatter";
import { decodeText } from "../../markdown/text";
import type { FixedLines } from "./results";

/** The lines that fixes change in a file. Each side is without its last line ending. */
export function fixedLinesOf({ path, before, after }: Edit): FixedLines[] {
	const [was = "", is = ""] = [before, after].map((bytes) => bytes && decodeText(bytes).text);
	const [old = [], fixed = []] = [was, is].map((text) => text.split(/\r?\n/));

	// Fixes add and remove lines only among the properties, so the bodies pair off line by line.
	const head = Math.min((splitFrontmatter(is)?.bodyLine ?? 1) - 1, fixed.length);
	const oldHead = old.length - (fixed.length - head);

	const inBody = old.slice(oldHead).flatMap((line, index) => {
		const now = fixed[head + index] ?? "";

		return line === now ? [] : [{ line: oldHead + index + 1, before: line, after: now }];
	});

	return [...differences(old.slice(0, oldHead), fixed.slice(0, head)), ...inBody].map((lines) => ({
		path,
		...lines,
	}));
}

function differences(old: string[], fixed: string[]): Omit<FixedLines, "path">[] {
	const places: { line: number; before: string[]; after: string[] }[] = [];
	let line = 1;

	for (const { value, added, removed } of diffArrays(old, fixed)) {
		const last = places.at(-1);
		const replacesLast = last && last.line + last.before.length === line;

		if (removed) places.push({ line, before: value, after: [] });
		else if (added && replacesLast) last.after = value;
		else if (added) places.push({ line, before: [], after: value });

		if (!added) line += value.length;
	}

	return places.map(({ line, before, after }) => ({
		line,
		before: before.join("\n"),
		after: after.join("\n"),
	}));
}
