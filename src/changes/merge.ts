import { diff3Merge } from "node-diff3";
import { commonEnds } from "../markdown/common-ends";
import { lineEndingOf, withLineEndings } from "../markdown/text";

/** Comparing takes time in proportion to the product of two lengths. */
const MOST_PAIRS = 25_000_000;

type Tokens = readonly string[];

interface Versions {
	readonly base: Tokens;
	readonly ours: Tokens;
	readonly theirs: Tokens;
}

/**
 * `ours`, with the edits that lead from `base` to `theirs`. Undefined when both changed the same
 * words. Every word that `ours` added to `base` is in the result.
 */
export function mergeTexts(base: string, ours: string, theirs: string): string | undefined {
	// Obsidian's editor may save a note with other line endings than it had.
	const ending = lineEndingOf(ours);
	const linesOf = (text: string): Tokens =>
		(lineEndingOf(base) === ending ? text : withLineEndings(text, ending)).split("\n");

	const versions = { base: linesOf(base), ours: ours.split("\n"), theirs: linesOf(theirs) };

	return merge(versions, (region) => mergeBeside(region) ?? mergeWords(region))?.join("\n");
}

function merge(
	versions: Versions,
	resolve: (conflict: Versions) => Tokens | undefined,
): Tokens | undefined {
	const { head, tail, base, ours, theirs } = withoutCommonEnds(versions);
	const parts = [head];

	if (base.length * Math.max(ours.length, theirs.length) > MOST_PAIRS) return undefined;

	for (const { ok, conflict } of diff3Merge(ours, base, theirs)) {
		const part = conflict
			? resolve({ base: conflict.o, ours: conflict.a, theirs: conflict.b })
			: ok;

		if (!part) return undefined;

		parts.push(part);
	}

	return [...parts, tail].flat();
}

/** diff3 calls it a conflict when lines were added right beside the change, as they are in a log. */
function mergeBeside({ base, ours, theirs }: Versions): Tokens | undefined {
	if (base.length === 0) {
		const isThereAlready = theirs.some((line) => line.trim()) && startOfRun(ours, theirs) !== -1;

		return isThereAlready ? ours : [...theirs, ...ours];
	}

	const start = startOfRun(ours, base);

	if (start === -1) return undefined;

	return [...ours.slice(0, start), ...theirs, ...ours.slice(start + base.length)];
}

function startOfRun(lines: Tokens, run: Tokens): number {
	return lines.findIndex((_, at) => run.every((line, index) => lines[at + index] === line));
}

/** A paragraph is one line, and two edits to it need not touch. */
function mergeWords({ base, ours, theirs }: Versions): Tokens | undefined {
	const wordsOf = (lines: Tokens): Tokens =>
		lines.flatMap((line) => [...line.split(/(?= )/), "\n"]);

	const versions = { base: wordsOf(base), ours: wordsOf(ours), theirs: wordsOf(theirs) };
	const merged = merge(versions, () => undefined)?.join("");

	if (merged === undefined) return undefined;

	return merged === "" ? [] : merged.replace(/\n$/, "").split("\n");
}

function withoutCommonEnds(versions: Versions): Versions & { head: Tokens; tail: Tokens } {
	const { base, ours, theirs } = versions;
	const { head, tail } = commonEnds(base, ours, theirs);
	const middle = (tokens: Tokens): Tokens => tokens.slice(head, tokens.length - tail);

	return {
		head: base.slice(0, head),
		tail: base.slice(base.length - tail),
		base: middle(base),
		ours: middle(ours),
		theirs: middle(theirs),
	};
}
