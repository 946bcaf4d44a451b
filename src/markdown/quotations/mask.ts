import { scanInline } from "../inline-scanner";
import { findOuterUrls } from "../urls";

/** Each stands for every character of what it hides, so that offsets hold. */
export const LINK = "\ue000";
export const FOOTNOTE = "\ue001";
export const CODE = "\ue002";

const HIDDEN: readonly (readonly [RegExp, string])[] = [
	[/`{1,3}[^`]+`{1,3}|\$[^\s$](?:[^$\n]*[^\s$])?\$(?!\d)/g, CODE],
	[/%%(?:[^%]|%(?!%)){0,5000}%%|<!--[^<]{0,5000}?-->|<\/?[a-z][^<>]*>| \^[a-z\d-]+$/gi, " "],
	[/\[\^[^\s[\]]+\]|\^\[[^[\]]*\]/g, FOOTNOTE],
];

/** A passage with all but its prose hidden. No quotation mark or full stop in there counts. */
export function maskOf(text: string): string {
	const links = [
		...scanInline(text).filter(({ kind }) => kind !== "tag"),
		...findOuterUrls(text).map(({ whole }) => whole),
	].sort((a, b) => a.start - b.start);

	let masked = "";

	for (const { start, end } of links) {
		if (end <= masked.length) continue;

		masked += text.slice(masked.length, start);
		masked = masked.padEnd(end, LINK);
	}

	return HIDDEN.reduce(
		(rest, [pattern, filler]) => rest.replace(pattern, (hidden) => filler.repeat(hidden.length)),
		masked + text.slice(masked.length),
	);
}
