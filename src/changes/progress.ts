import { decodeText } from "../markdown/text";
import { commonPrefixLength, sameBytes } from "../vault/bytes";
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

export function inspect(edit: Edit, current: Uint8Array | undefined): Inspected {
	return { ...edit, current, fate: fateOf(edit, current) };
}

function fateOf({ before, after }: Edit, current: Uint8Array | undefined): Fate {
	if (sameBytes(current, before)) return "unwritten";
	if (sameBytes(current, after)) return "written";
	if (current && after && commonPrefixLength(current, after) === current.length) return "torn";

	return "edited";
}

/**
 * A change can be finished when it had begun, nothing is torn, and every file that someone has
 * edited since already holds our edit beneath theirs. Otherwise it has to be rolled back.
 */
export function canFinish(edits: readonly Inspected[]): boolean {
	const landed = edits.map((_, index) => hasLanded(edits, index));

	return (
		landed.includes(true) &&
		edits.every(({ fate }, index) => landed[index] === true || fate === "unwritten")
	);
}

/** Files are written in order, so a neighbour often tells how far the writer got. */
function hasLanded(edits: readonly Inspected[], index: number): boolean {
	const edit = edits[index];

	if (edit?.fate !== "edited") return edit?.fate === "written";
	if (edits.slice(index + 1).some(({ fate }) => fate === "written")) return true;
	if (edits.slice(0, index).some(({ fate }) => fate === "unwritten")) return false;

	return resemblesAfter(edit);
}

/** Each line that the edit adds or removes votes for the version that the file agrees with. */
function resemblesAfter({ before, after, current }: Inspected): boolean {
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
