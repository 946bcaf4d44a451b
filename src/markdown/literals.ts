import { parseBlocks } from "./block-parser";
import type { Extent } from "./edits/splice";
import { bodyStartOf } from "./frontmatter";

const LITERAL_BLOCKS = ["FencedCode", "CodeBlock", "Maths"];

/** The code, and the blocks of maths, in a note's body, in order. Nothing in them is markup. */
export function literalsIn(text: string): Extent[] {
	const bodyStart = bodyStartOf(text);
	const literals: Extent[][] = [];

	parseBlocks(text.slice(bodyStart)).iterate({
		enter({ name, from, to }) {
			const block = { start: bodyStart + from, end: bodyStart + to };

			if (LITERAL_BLOCKS.includes(name)) literals.push([block]);
			else if (/^Paragraph|^TableCell|Heading/.test(name)) literals.push(codeSpansIn(text, block));
		},
	});

	return literals.flat();
}

/** The matches of a global pattern that start in the body, and not in code. */
export function matchesInProse(text: string, pattern: RegExp): RegExpExecArray[] {
	const bodyStart = bodyStartOf(text);
	const matches = [...text.matchAll(pattern)].filter(({ index }) => index >= bodyStart);
	const literals = matches.length > 0 ? literalsIn(text) : [];
	let next = 0;

	return matches.filter(({ index }) => {
		while ((literals[next]?.end ?? Infinity) <= index) next++;

		return index < (literals[next]?.start ?? Infinity);
	});
}

/** A run of backticks opens a span if a later run is of the same length. */
function codeSpansIn(text: string, { start, end }: Extent): Extent[] {
	const runs = [...text.slice(start, end).matchAll(/`+/g)];
	const lastOfLength = new Map(runs.map((run) => [run[0].length, run]));
	const spans: Extent[] = [];
	let open: RegExpExecArray | undefined;

	for (const run of runs) {
		if (!open) {
			if (lastOfLength.get(run[0].length) !== run) open = run;
		} else if (run[0] === open[0]) {
			spans.push({ start: start + open.index, end: start + run.index });
			open = undefined;
		}
	}

	return spans;
}
