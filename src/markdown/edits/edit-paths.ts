import { bodyStartOf } from "../frontmatter";
import { literalsIn } from "../literals";
import { parseNote } from "../parse-note";
import { placesOf } from "./replace-text";
import { applySplices } from "./splice";

/** Where a path stands whole, and not as a part of a longer path or name. */
export function placesOfPath(text: string, path: string): number[] {
	return [...placesOf(text, path)].filter(
		(at) => !/[\w/-]/.test(text.charAt(at - 1)) && !/\w/.test(text.charAt(at + path.length)),
	);
}

/** Replaces a path that the body gives as plain text, as in "(source: raw/talk.md)". Code stays. */
export function replacePathInProse(text: string, from: string, to: string): string {
	const bodyStart = bodyStartOf(text);
	const places = placesOfPath(text, from).filter((at) => at >= bodyStart);
	if (places.length === 0) return text;

	const kept = [...parseNote(text).links, ...literalsIn(text)];

	return applySplices(
		text,
		places
			.filter((at) => !kept.some(({ start, end }) => start <= at && at < end))
			.map((start) => ({ start, end: start + from.length, text: to })),
	);
}
