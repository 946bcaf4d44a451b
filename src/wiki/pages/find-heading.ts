import type { Heading } from "../../markdown/metadata";
import { matchHeadings } from "../../markdown/sections";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { clip } from "../../vault/wording";

const CANDIDATES_ROOM = 4_000;

/** The one heading that a query names. With none or several, the error lists what to ask for. */
export function findHeading(path: string, headings: readonly Heading[], query: string): Heading {
	const matches = matchHeadings(headings, query);
	const [only] = matches;

	if (only && matches.length === 1) return only;

	if (!only) {
		throw new SparksError(
			"not_found",
			`${path} has no heading "${clip(query)}". Choose one of the candidates.`,
			{
				candidates: firstThatFit(
					headings.map(({ text }) => clip(text)),
					CANDIDATES_ROOM,
				),
			},
		);
	}

	const candidates = matches.slice(0, 50).map((each) => withParent(headings, each));
	const advice =
		new Set(candidates).size > 1
			? 'Name the heading above it too, as in "Parent#Child".'
			: "No name tells them apart. Read the whole note, and edit it by old_text.";

	throw new SparksError(
		"ambiguous",
		`${path} has ${matches.length} headings "${clip(query)}". ${advice}`,
		{
			candidates: firstThatFit(candidates, CANDIDATES_ROOM),
		},
	);
}

function withParent(headings: readonly Heading[], heading: Heading): string {
	const parent = headings.findLast(
		({ start, level }) => start < heading.start && level < heading.level,
	);

	return clip(parent ? `${parent.text}#${heading.text}` : heading.text);
}
