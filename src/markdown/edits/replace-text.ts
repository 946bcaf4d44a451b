import { commonEnds } from "../common-ends";
import { lineEndingOf, withLineEndings } from "../text";
import { applySplices } from "./splice";

/** Where a text occurs, overlaps included, by offsets in the note once its endings are all LF. */
export function* placesOf(unixText: string, wanted: string): Generator<number> {
	for (let at = unixText.indexOf(wanted); at !== -1; at = unixText.indexOf(wanted, at + 1)) {
		yield at;
	}
}

/**
 * Replaces the old text at one of its `placesOf`. Both texts have LF endings. What they share at
 * either end is not written again, so a line that was only quoted keeps its own ending.
 */
export function replaceAt(text: string, place: number, oldText: string, newText: string): string {
	const { head, tail } = commonEnds(oldText, newText);

	return applySplices(text, [
		{
			start: realOffset(text, place + head),
			end: realOffset(text, place + oldText.length - tail),
			text: withLineEndings(newText.slice(head, newText.length - tail), lineEndingOf(text)),
		},
	]);
}

/** Counts the carriage returns back in. It never parts one from its line feed. */
function realOffset(text: string, unixOffset: number): number {
	let offset = unixOffset;

	for (let at = text.indexOf("\r\n"); at !== -1 && at < offset; at = text.indexOf("\r\n", at + 2)) {
		offset++;
	}

	return offset;
}
