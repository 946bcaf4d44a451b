import { type Change, diffWordsWithSpace } from "diff";
import { clip, prefixOf } from "../../../vault/wording";

export interface Stretch {
	readonly text: string;
	readonly changed: boolean;
}

/** Characters kept on each side of a change, in a line too long to show whole. */
const CONTEXT = 80;
const LONGEST_CHANGE = 2000;

/** Texts that differ by more words are shown as one replacing the other. It bounds the work too. */
const MOST_DIFFERENCES = 200;

/** Both texts, cut into what changes and what stays. Long stretches that stay are shortened. */
export function compareLines(
	before: string,
	after: string,
): { before: Stretch[]; after: Stretch[] } {
	const changes = diffWordsWithSpace(before, after, { maxEditLength: MOST_DIFFERENCES });

	if (!changes) return { before: [changed(before)], after: [changed(after)] };

	const stretchOf = (change: Change): Stretch =>
		change.added || change.removed
			? changed(change.value)
			: kept(change.value, change !== changes[0], change !== changes.at(-1));

	return {
		before: changes.filter(({ added }) => !added).map(stretchOf),
		after: changes.filter(({ removed }) => !removed).map(stretchOf),
	};
}

function changed(text: string): Stretch {
	return { text: clip(text, LONGEST_CHANGE), changed: true };
}

function kept(text: string, followsChange: boolean, precedesChange: boolean): Stretch {
	const head = followsChange ? prefixOf(text, CONTEXT) : "";
	const tail = precedesChange ? text.slice(prefixOf(text, text.length - CONTEXT).length) : "";
	const isShort = text.length <= CONTEXT * (Number(followsChange) + Number(precedesChange) + 0.5);

	return { text: isShort ? text : `${head}…${tail}`, changed: false };
}
