import { appendText } from "../../markdown/edits/append-text";
import { nearestText } from "../../markdown/edits/nearest-text";
import { placesOf, replaceAt } from "../../markdown/edits/replace-text";
import { markedBlocks } from "../../markdown/marked-block";
import { parseNote } from "../../markdown/parse-note";
import { lineAt, lineCounter, lineEndingOf, withLineEndings } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { isNote } from "../../vault/paths";
import { clip, listSome } from "../../vault/wording";
import { findHeading } from "../pages/find-heading";

const LISTED_MATCHES = 50;
const LONGEST_NEAREST = 1_500;

/** A shorter text may well be in a note by chance. */
const TELLING_LENGTH = 12;

/** Replaces literal text that the file holds exactly once, whatever the line endings of either. */
export function replaceOnce(path: string, text: string, oldText: string, newText: string): string {
	const [unixText = "", was = "", is = ""] = [text, oldText, newText].map((each) =>
		withLineEndings(each, "\n"),
	);

	const places: number[] = [];

	for (const place of placesOf(unixText, was)) if (places.push(place) > LISTED_MATCHES) break;

	const [only] = places;

	if (only === undefined) throw noMatch(path, unixText, was, is);
	if (places.length > 1) throw severalMatches(path, unixText, places);

	return replaceAt(text, only, was, is);
}

export function appendTo(path: string, text: string, addition: string, heading?: string): string {
	if (!isNote(path) && heading === undefined) return withLastLines(text, addition);
	if (heading === undefined) return appendText(text, addition);

	const generated = markedBlocks(text);
	const headings = parseNote(text).headings.filter(
		({ start }) => !generated.some((block) => block.start <= start && start < block.end),
	);

	return appendText(text, addition, findHeading(path, headings, heading));
}

/** For a file that is not Markdown, in which a blank line may mean something. */
function withLastLines(text: string, addition: string): string {
	const above = text === "" || text.endsWith("\n") ? "" : "\n";
	const below = addition.endsWith("\n") ? "" : "\n";

	return text + withLineEndings(above + addition + below, lineEndingOf(text));
}

function noMatch(path: string, text: string, oldText: string, newText: string): SparksError {
	const near = nearestText(text, oldText);
	const details = near && {
		nearest: clip(text.slice(near.start, near.end), LONGEST_NEAREST),
		line: lineAt(text, near.start),
	};

	const isDone =
		newText.trim().length >= TELLING_LENGTH && text.includes(newText) && !oldText.includes(newText);

	const sentences = [
		`${path} does not hold old_text, so nothing was changed.`,
		...(isDone ? ["It does hold new_text, so this edit may have been made already."] : []),
		details
			? `The nearest text is on line ${details.line}. Copy it exactly.`
			: "Read it, and copy the text exactly.",
	];

	return new SparksError("not_found", sentences.join(" "), details);
}

function severalMatches(path: string, text: string, places: readonly number[]): SparksError {
	const times = places.length > LISTED_MATCHES ? `over ${LISTED_MATCHES}` : places.length;
	const lines = places.slice(0, LISTED_MATCHES).map(lineCounter(text));

	return new SparksError(
		"ambiguous",
		`${path} holds old_text ${times} times (lines ${listSome(lines.map(String))}), so nothing was changed. Add some of the text around the one that you mean.`,
		{ lines },
	);
}
