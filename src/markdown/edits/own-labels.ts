import { matchesInProse } from "../literals";
import { parseNote } from "../parse-note";
import { applySplices, type Splice } from "./splice";

/** Of a footnote, with its caret, or of a link's address. */
const LABEL = /\[([^[\]\n]{1,200})\]/g;
const DEFINITION = /^ {0,3}\[([^[\]\n]{1,200})\]:(.*)/gm;
const BLOCK_ID = /\^([a-z\d-]{1,200})[ \t]{0,20}\|?[ \t\r]{0,20}$/gim;

export interface Relabelled {
	readonly text: string;
	/** The new ids of blocks, by their old ones in lower case. */
	readonly blocks: ReadonlyMap<string, string>;
}

/** Renames the footnotes, link definitions and block ids of a text that another note has too. */
export function withOwnLabels(text: string, other: string): Relabelled {
	const idsOf = (note: string): string[] =>
		parseNote(note).blocks.map(({ id }) => id.toLowerCase());
	const blocks = renamings(idsOf(text), idsOf(other));
	const labels = renamings(labelsOf(text), labelsOf(other));

	const ofBlocks = matchesInProse(text, BLOCK_ID).flatMap(({ 1: id = "", index }) => {
		const renamed = blocks.get(id.toLowerCase());

		return renamed ? [{ start: index + 1, end: index + 1 + id.length, text: renamed }] : [];
	});

	const ofLabels = matchesInProse(text, LABEL).flatMap((match) => {
		const renamed = labels.get(match[1]?.toLowerCase() ?? "");

		return renamed ? relabel(text, match, renamed) : [];
	});

	return { text: applySplices(text, [...ofBlocks, ...ofLabels]), blocks };
}

/** A footnote that is cited and never defined counts too, or it would take the other note's. */
function labelsOf(text: string): string[] {
	const footnotes = matchesInProse(text, LABEL).filter(([label]) => label.startsWith("[^"));

	return [...footnotes, ...matchesInProse(text, DEFINITION)].map(([, label = ""]) =>
		label.toLowerCase(),
	);
}

function renamings(own: readonly string[], others: readonly string[]): Map<string, string> {
	const theirs = new Set(others);
	const taken = new Set([...own, ...others]);
	const renamed = new Map<string, string>();

	for (const name of new Set(own.filter((each) => theirs.has(each)))) {
		let number = 2;

		while (taken.has(`${name}-${number}`)) number++;
		taken.add(`${name}-${number}`);
		renamed.set(name, `${name}-${number}`);
	}

	return renamed;
}

function relabel(text: string, { 0: written, index }: RegExpExecArray, name: string): Splice[] {
	const end = index + written.length;
	const [before, after] = [text.charAt(index - 1), text.charAt(end)];
	const label = `[${name}]`;

	if (name.startsWith("^")) return [{ start: index, end, text: label }];
	if (text.startsWith("[]", end)) return [{ start: end, end: end + "[]".length, text: label }];
	if (before === "[" || after === "(" || (after === "[" && before !== "]")) return [];

	// A bare `[label]` shows its label, which therefore stays.
	const isBare = before !== "]" && after !== ":";

	return [{ start: isBare ? end : index, end, text: label }];
}
