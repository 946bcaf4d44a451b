import { applySplices } from "../../markdown/edits/splice";
import { gapAfter } from "../../markdown/marked-block";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import type { Fact } from "./fact";
import { readFactNote, type WrittenFact } from "./fact-note";

export function withSection(text: string, section: string): string {
	return text + withLineEndings(gapAfter(text) + section, lineEndingOf(text));
}

/** A heading would take in what follows a list item, so that kind of fact moves to the end. */
export function inPlaceOf(old: WrittenFact, section: string): string {
	const { note, start, end } = old;

	if (old.form === "item") return withSection(without(old), section);

	return applySplices(note.text, [
		{ start, end, text: withLineEndings(section, lineEndingOf(note.text)) },
	]);
}

export function without({ note, start, end }: WrittenFact): string {
	const above = note.text.slice(0, start);
	const below = note.text.slice(end);
	const text = (/^(?:\r?\n|$)/.test(below) ? above.replace(/\n\r?\n$/, "\n") : above) + below;

	const valueAbove = (whole: string): string | undefined =>
		readFactNote({ ...note, text: whole }).facts.findLast(
			(fact) => fact.start < above.trimEnd().length,
		)?.value;

	// A fact that was typed by hand has no comment to close it, and would take in the text below.
	return valueAbove(text) === valueAbove(note.text)
		? text
		: `${above}---${lineEndingOf(text)}${below}`;
}

/** The text, if the fact can be read from it. A fence that was left open above could swallow it. */
export function holding(text: string, { id, key, path }: Fact): string {
	const { facts } = readFactNote({ path, text });

	if (facts.some((each) => each.markedId === id && each.key === key)) return text;

	throw new SparksError(
		"conflict",
		`Nothing was saved, since ${path} has a code fence or a comment that is never closed. The person can close it.`,
	);
}
