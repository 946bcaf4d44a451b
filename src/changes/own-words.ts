import { lostText } from "../markdown/kept-text";
import { decodeText } from "../markdown/text";
import { SparksError } from "../vault/errors";
import { isNote } from "../vault/paths";
import { clip } from "../vault/wording";
import type { Edit } from "./edit";

const LONGEST_SHOWN = 1_500;

/** A guard: refuses an edit that takes from a locked note, or from text between keep markers. */
export function guardOwnWords({ path, before, after }: Edit): void {
	if (!before || !isNote(path)) return;

	checkOwnWords(path, decodeText(before).text, after && decodeText(after).text);
}

/** @param after Undefined when the note is to go. */
export function checkOwnWords(path: string, before: string, after: string | undefined): void {
	const [lost] = lostText(before, after);

	if (!lost) return;
	if (lost.kind === "locked") throw lockedNote(path);

	const advice =
		after === undefined
			? "so the note has to stay"
			: "so nothing was changed. Leave it and its markers exactly as they are, outside any comment or code, and edit around it";

	throw new SparksError(
		"forbidden",
		`The text from %% keep %% on line ${lost.line} of ${path} to its %% /keep %%, or else to the end, is the person's own, ${advice}. Only the person removes the markers.`,
		{ line: lost.line, kept: clip(lost.text, LONGEST_SHOWN) },
	);
}

export function lockedNote(path: string): SparksError {
	return new SparksError(
		"forbidden",
		`${path} has locked: true, so only the person changes, moves or deletes it. Write on another page that links to it, or ask them to remove that property.`,
	);
}
