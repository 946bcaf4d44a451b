import { parseBlocks } from "../block-parser";
import { splitFrontmatter } from "../frontmatter";
import { parseNote } from "../parse-note";
import { placesOf } from "./replace-text";
import { applySplices, type Extent } from "./splice";

const CODE_BLOCKS = ["FencedCode", "CodeBlock"];

/** Where a path stands whole, and not as a part of a longer path or name. */
export function placesOfPath(text: string, path: string): number[] {
	return [...placesOf(text, path)].filter(
		(at) => !/[\w/-]/.test(text.charAt(at - 1)) && !/\w/.test(text.charAt(at + path.length)),
	);
}

/** Replaces a path that the body gives as plain text, as in "(source: raw/talk.md)". Code stays. */
export function replacePathInProse(text: string, from: string, to: string): string {
	const bodyStart = splitFrontmatter(text)?.bodyStart ?? 0;
	const places = placesOfPath(text, from).filter((at) => at >= bodyStart);
	if (places.length === 0) return text;

	const kept = [...parseNote(text).links, ...codeIn(text, bodyStart)];

	return applySplices(
		text,
		places
			.filter((at) => !kept.some(({ start, end }) => start <= at && at < end))
			.map((start) => ({ start, end: start + from.length, text: to })),
	);
}

function codeIn(text: string, bodyStart: number): Extent[] {
	const code: Extent[][] = [];

	parseBlocks(text.slice(bodyStart)).iterate({
		enter({ name, from, to }) {
			const block = { start: bodyStart + from, end: bodyStart + to };

			if (CODE_BLOCKS.includes(name)) code.push([block]);
			else if (/^Paragraph|^TableCell|Heading/.test(name)) code.push(codeSpansIn(text, block));
		},
	});

	return code.flat();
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
