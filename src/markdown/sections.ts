import { readHeading } from "./heading-line";
import type { Heading } from "./metadata";

/** What Obsidian turns into spaces before it compares a subpath with a heading. */
const IGNORED = /[\s!"#$%&()*+,.:;<=>?@^`{|}~/[\]\\]+/g;

/** From the strictest comparison to Obsidian's own. */
const KEYS: readonly ((text: string) => string)[] = [
	(text) => text.trim().normalize(),
	(text) => text.trim().normalize().toLowerCase(),
	(text) => text.replace(IGNORED, " ").trim().normalize().toLowerCase(),
];

/**
 * The headings that a subpath such as `Plans` or `2026#Plans` names, in order. Looser matches are
 * given only when there is no closer one. A leading `## ` prefers headings of that level.
 */
export function matchHeadings(headings: readonly Heading[], query: string): Heading[] {
	const { level: wantedLevel, title: wanted = query } = readHeading(query.trimStart()) ?? {};
	const steps = wanted.split("#").filter((step) => step.trim() !== "");
	if (steps.length === 0) return [];

	for (const keyOf of KEYS) {
		// A heading may itself hold a `#`, as "C# tips" does.
		const whole = matchPath(headings, [wanted.replace(/^#/, "")], keyOf);
		const matches =
			whole.length > 0 || steps.length === 1 ? whole : matchPath(headings, steps, keyOf);
		const atLevel = matches.filter(({ level }) => level === wantedLevel);

		if (matches.length > 0) return atLevel.length > 0 ? atLevel : matches;
	}

	return [];
}

/** From the start of the heading's line to the next heading of the same or a higher level. */
export function sectionOf(
	text: string,
	headings: readonly Heading[],
	heading: Heading,
): { start: number; end: number } {
	const next = headings.find(({ start, level }) => start > heading.start && level <= heading.level);
	const lineStart = ({ start }: Heading): number => text.lastIndexOf("\n", start) + 1;

	return { start: lineStart(heading), end: next ? lineStart(next) : text.length };
}

/** The headings that match the last step, and lie under headings that match the others in turn. */
function matchPath(
	headings: readonly Heading[],
	steps: readonly string[],
	keyOf: (text: string) => string,
): Heading[] {
	const keys = steps.map(keyOf);
	const ancestors: { level: number; stepsMatched: number }[] = [];

	return headings.filter(({ text, level }) => {
		while ((ancestors.at(-1)?.level ?? 0) >= level) ancestors.pop();

		const above = ancestors.at(-1)?.stepsMatched ?? 0;
		const matches = keyOf(text) === keys[above];
		const last = above === keys.length - 1;

		ancestors.push({ level, stepsMatched: matches && !last ? above + 1 : above });

		return matches && last;
	});
}
