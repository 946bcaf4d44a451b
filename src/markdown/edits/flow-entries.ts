import type { LineEnding } from "../text";
import { type Extent, indentAt, type Splice } from "./splice";

/** A list in brackets or a map in braces, as it is written. */
export interface FlowCollection extends Extent {
	readonly entries: readonly Extent[];
}

/**
 * Gives a collection other entries. One that stays keeps its spelling, and the comment and the line
 * break that follow it.
 *
 * @param wanted The index of each entry that stays, and the YAML of each new one.
 */
export function withFlowEntries(
	text: string,
	{ start, end, entries }: FlowCollection,
	wanted: readonly (number | string)[],
	lineEnding: LineEnding,
): Splice {
	const inside = { start: start + 1, end: end - 1 };
	const [first] = entries;

	if (!first || wanted.length === 0) return { ...inside, text: wanted.join(", ") };

	const gaps = entries.map((entry, index) =>
		text.slice(entry.end, entries[index + 1]?.start ?? inside.end),
	);

	const lastIndex = entries.length - 1;
	const opening = text.slice(inside.start, first.start);
	const closing = readGap(gaps[lastIndex] ?? "");
	const newLine = lineEnding + indentAt(text, entries[lastIndex]?.start ?? start);
	const between =
		lastIndex > 0 ? readGap(gaps[0] ?? "").space : opening.includes("\n") ? newLine : " ";

	const parts = wanted.map((entry, position) => {
		const isLast = position === wanted.length - 1;
		const [own, gap] =
			typeof entry === "string" ? [entry, ""] : [sliceOf(text, entries[entry]), gaps[entry] ?? ""];

		if (typeof entry === "number" && isLast === (entry === lastIndex)) return own + gap;

		const { comments } = readGap(gap);
		const space = isLast ? closing.space : between;
		const comma = !isLast || closing.hasComma ? "," : "";

		return own + comma + comments + (comments && !space.includes("\n") ? newLine : space);
	});

	return { ...inside, text: opening + parts.join("") };
}

function sliceOf(text: string, extent: Extent | undefined): string {
	return extent ? text.slice(extent.start, extent.end) : "";
}

/** What stands between an entry and the next one, or the closing bracket. */
function readGap(gap: string): { hasComma: boolean; comments: string; space: string } {
	const comma = /^(?:\s|#[^\n]*\n)*,/.exec(gap)?.[0];
	const rest = comma ? comma.slice(0, -1) + gap.slice(comma.length) : gap;
	const comments = rest.trimEnd();

	return { hasComma: comma !== undefined, comments, space: rest.slice(comments.length) };
}
