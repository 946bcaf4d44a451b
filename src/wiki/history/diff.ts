import { structuredPatch } from "diff";
import { largestThatFits, sizeOf } from "../../vault/fitting";
import { inBatches } from "../../vault/scheduling";
import { prefixOf } from "../../vault/wording";
import type { Wiki } from "../wiki";
import type { ListedChange } from "./change-list";
import { fileChangesOf } from "./file-changes";
import type { FileChange } from "./results";

/** A position is a file's number times this, plus an offset in that file's diff. */
const FILE_SPAN = 1e9;
const FILES_AT_ONCE = 50;

/** Past this many changed lines, finding the shortest diff takes too long. */
const MOST_EDITS = 2_000;

export interface DiffRequest {
	/** Zero, or the `next` of the page before. */
	readonly from: number;
	readonly files: number;
	/** The most characters that it may take as JSON. */
	readonly room: number;
}

/** One page of a change's unified diff. The pages joined together are the whole of it. */
export async function diffOf(
	wiki: Wiki,
	change: ListedChange,
	{ from, files, room }: DiffRequest,
): Promise<{ diff: string; next?: number }> {
	let number = Math.floor(from / FILE_SPAN);
	let offset = from % FILE_SPAN;
	let diff = "";

	for (const paths of inBatches(change.paths.slice(number, number + files), FILES_AT_ONCE)) {
		for (const file of await fileChangesOf(wiki, change, paths)) {
			const rest = unifiedDiff(file).slice(offset);
			const part = room === Infinity ? rest : startThatFits(rest, room - sizeOf(diff));

			diff += part;
			if (part !== rest) return { diff, next: number * FILE_SPAN + offset + part.length };

			number++;
			offset = 0;
		}
	}

	return { diff, next: number < change.paths.length ? number * FILE_SPAN : undefined };
}

/** Whole lines, unless one alone is longer than a page. */
function startThatFits(text: string, room: number): string {
	const fits = (length: number): boolean => sizeOf(text.slice(0, length)) <= room;
	const start = prefixOf(text, largestThatFits(Math.min(text.length, Math.max(0, room)), fits));

	return start === text ? text : start.slice(0, start.lastIndexOf("\n") + 1) || start;
}

function unifiedDiff({ path, kind, before, after, excerpt, unshown }: FileChange): string {
	const remark = excerpt ? "\t(excerpt)" : "";

	const lines = [
		`--- ${kind === "created" ? "/dev/null" : `a/${path}${remark}`}`,
		`+++ ${kind === "deleted" ? "/dev/null" : `b/${path}${remark}`}`,
		...(unshown ? [`(${unshown})`] : hunksOf(before, after)),
	];

	return `${lines.join("\n")}\n`;
}

function hunksOf(before: string, after: string): string[] {
	const options = { context: 3, maxEditLength: MOST_EDITS };
	const patch = structuredPatch("", "", before, after, undefined, undefined, options);

	return (patch?.hunks ?? [wholeHunk(before, after)]).flatMap((hunk) => [
		`@@ -${rangeOf(hunk.oldStart, hunk.oldLines)} +${rangeOf(hunk.newStart, hunk.newLines)} @@`,
		...hunk.lines,
	]);
}

interface Hunk {
	readonly oldStart: number;
	readonly oldLines: number;
	readonly newStart: number;
	readonly newLines: number;
	readonly lines: readonly string[];
}

function wholeHunk(before: string, after: string): Hunk {
	const marked = (mark: string, text: string): string[] =>
		text === ""
			? []
			: text
					.replace(/\n$/, "")
					.split("\n")
					.map((line) => mark + line);

	const [removed, added] = [marked("-", before), marked("+", after)];

	return {
		oldStart: 1,
		oldLines: removed.length,
		newStart: 1,
		newLines: added.length,
		lines: [...removed, ...added],
	};
}

/** An empty range is named by the line before it. */
function rangeOf(start: number, lines: number): string {
	return `${lines === 0 ? start - 1 : start},${lines}`;
}
