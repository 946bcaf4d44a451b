import { withOwnLabels } from "../../markdown/edits/own-labels";
import { applySplices, linesAround, type Splice } from "../../markdown/edits/splice";
import { inlineText } from "../../markdown/escape";
import { bodyStartOf } from "../../markdown/frontmatter";
import { tidyLines } from "../../markdown/lines";
import type { Heading } from "../../markdown/metadata";
import { parseNote } from "../../markdown/parse-note";
import { matchHeadings } from "../../markdown/sections";
import type { NewAnchor } from "../edits/relocation";

const DEEPEST_LEVEL = 6;

/** What would end a link's anchor, or part it in two. Obsidian compares headings without them. */
const BREAKS_ANCHOR = /[\s#|^[\]\\]+|%%/g;

/** A page's body, made fit to stand at the end of another. */
export interface Section {
	/** Both are empty when the other page says all of it already. */
	readonly heading: string;
	readonly body: string;
	readonly newAnchor: NewAnchor;
}

/** @param names What to call the section if the page opens with no title, the best first. */
export function asSection(text: string, host: string, names: readonly string[]): Section {
	const { title, rest } = splitTitle(text);
	const { headings: taken } = parseNote(host);
	const isTitle = (subpath: string): boolean =>
		title !== undefined && matchHeadings([title], subpath).length > 0;

	if (`\n${tidyLines(host)}\n`.includes(`\n${rest}\n`) || rest === "") {
		return { heading: "", body: "", newAnchor: (subpath) => (isTitle(subpath) ? "" : undefined) };
	}

	const { text: relabelled, blocks } = withOwnLabels(`\n${rest}`, host);
	const { headings } = parseNote(relabelled);
	const heading = freeHeading([title?.text ?? [], names.map(inlineText)].flat(), [
		...taken,
		...headings,
	]);
	const anchor = heading.replace(BREAKS_ANCHOR, " ").trim();

	// A page whose sections are of the first level gains one more of those.
	const level = taken.filter((each) => each.level === 1).length > 1 ? 1 : 2;
	const lowered = applySplices(relabelled, loweredBelow(level, headings, relabelled));

	return {
		heading,
		body: `${"#".repeat(level)} ${heading}\n${lowered}\n`,

		newAnchor(subpath) {
			if (subpath.startsWith("^")) {
				const id = blocks.get(subpath.slice(1).toLowerCase());

				return id && `^${id}`;
			}

			const [first = "", ...deeper] = subpath.split("#");

			if (isTitle(first)) return [anchor, ...deeper].join("#");

			return matchHeadings(taken, subpath).length > 0 ? `${anchor}#${subpath}` : undefined;
		},
	};
}

/** The title is a first-level heading that opens the body. */
function splitTitle(text: string): { title?: Heading; rest: string } {
	const bodyStart = bodyStartOf(text);
	const [first] = parseNote(text).headings;

	return first?.level === 1 && text.slice(bodyStart, first.start).trim() === ""
		? { title: first, rest: tidyLines(text.slice(first.end)) }
		: { rest: tidyLines(text.slice(bodyStart)) };
}

function freeHeading(names: readonly string[], taken: readonly Heading[]): string {
	const isFree = (name: string): boolean => matchHeadings(taken, name).length === 0;
	let heading = names.find(isFree);

	for (let number = 2; heading === undefined; number++) {
		heading = [`${names[0]} (${number})`].find(isFree);
	}

	return heading;
}

function loweredBelow(level: number, headings: readonly Heading[], text: string): Splice[] {
	const highest = headings.reduce((least, each) => Math.min(least, each.level), DEEPEST_LEVEL);
	const steps = level + 1 - highest;

	return (steps > 0 ? headings : []).map((heading) => {
		const { start, end } = heading;
		const hashes = "#".repeat(Math.min(DEEPEST_LEVEL, heading.level + steps));
		const isUnderlined = linesAround(text, { start, end: start }).end < end;

		return isUnderlined
			? { start, end, text: `${hashes} ${heading.text}` }
			: { start, end: start + heading.level, text: hashes };
	});
}
