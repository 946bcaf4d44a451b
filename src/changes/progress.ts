import { decodeText } from "../markdown/text";
import { isStartOf, sameBytes } from "../vault/bytes";
import type { Edit } from "./edit";

/**
 * What became of one edit in a change that was cut off:
 * - `torn`: the file is empty, or only the start of what was being written;
 * - `edited`: someone else has changed it since, before or after the edit was written.
 */
export type Fate = "unwritten" | "written" | "torn" | "edited";

export interface Inspected extends Edit {
	readonly current: Uint8Array | undefined;
	readonly fate: Fate;
}

/** @param undoing A rollback had begun, so the old text may have been torn as it was put back. */
export function inspect(edit: Edit, current: Uint8Array | undefined, undoing: boolean): Inspected {
	return { ...edit, current, fate: fateOf(edit, current, undoing) };
}

function fateOf({ before, after }: Edit, current: Uint8Array | undefined, undoing: boolean): Fate {
	if (sameBytes(current, before)) return "unwritten";
	if (sameBytes(current, after)) return "written";

	const isTornFrom = (whole: Uint8Array | undefined): boolean =>
		!!current && !!whole && isStartOf(current, whole);

	return isTornFrom(after) || (undoing && isTornFrom(before)) ? "torn" : "edited";
}

/**
 * A change can be finished when it had begun, nothing is torn, and every file that someone has
 * edited since already holds our edit beneath theirs.
 */
export function canFinish(edits: readonly Inspected[]): boolean {
	const landed = edits.map((_, index) => hasLanded(edits, index));

	return (
		landed.includes(true) &&
		edits.every(({ fate }, index) => landed[index] === true || fate === "unwritten")
	);
}

/**
 * Text that moves is written to its new file before it is cut from its old one. If someone has
 * edited the old one since and the text is not in it, a rollback would take away the only copy.
 */
export function mustFinish(edits: readonly Inspected[]): boolean {
	return edits.some(
		(edit, index) =>
			index > 0 && edit.fate === "edited" && wasReached(edits, index) && lacksCutLines(edit),
	);
}

/** Files are written in order, so a neighbour often tells how far the writer got. */
export function hasLanded(edits: readonly Inspected[], index: number): boolean {
	const edit = edits[index];

	if (edit?.fate !== "edited") return edit?.fate === "written";
	if (edits.slice(index + 1).some(({ fate }) => fate === "written")) return true;

	return wasReached(edits, index) && resemblesAfter(edit);
}

function wasReached(edits: readonly Inspected[], index: number): boolean {
	if (edits.slice(index + 1).some(({ fate }) => fate === "written")) return true;

	return edits
		.slice(0, index)
		.every((edit) => edit.fate === "written" || (edit.fate === "edited" && resemblesAfter(edit)));
}

export function lacksCutLines({ before, after, current }: Inspected): boolean {
	const [intended, is] = [countLines(after), countLines(current)];

	return [...countLines(before)].some(
		([line, was]) => (intended.get(line) ?? 0) < was && (is.get(line) ?? 0) < was,
	);
}

/** Each line that the edit adds or removes votes for the version that the file agrees with. */
export function resemblesAfter({ before, after, current }: Inspected): boolean {
	const [was, intended, is] = [countLines(before), countLines(after), countLines(current)];
	let votes = 0;

	for (const line of new Set([...was.keys(), ...intended.keys()])) {
		const distanceTo = (version: Map<string, number>): number =>
			Math.abs((version.get(line) ?? 0) - (is.get(line) ?? 0));

		votes += Math.sign(distanceTo(was) - distanceTo(intended));
	}

	return votes > 0;
}

/** Blank lines and rules are left out, since any new text brings more of them. */
function countLines(bytes: Uint8Array | undefined): Map<string, number> {
	const counts = new Map<string, number>();

	for (const line of bytes ? decodeText(bytes).text.split(/\r?\n/) : []) {
		if (/[^\s*_-]/.test(line)) counts.set(line, (counts.get(line) ?? 0) + 1);
	}

	return counts;
}
