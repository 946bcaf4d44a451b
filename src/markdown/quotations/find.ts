import { splitFrontmatter } from "../frontmatter";
import { lineCounter } from "../text";
import { blockQuotes } from "./block-quotes";
import { inlineQuotes } from "./inline-quotes";
import { passagesOf, type Passage } from "./passages";
import type { Quotations, Sighting } from "./quotation";
import { isAttribution, leadIn, masked, sourceLineBelow } from "./surroundings";

const OPENING_MARK = /["＂“”„«»「『‘‚‹]|(?:^|[\s(*_])'\S/;
const BLOCK_QUOTE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?>/m;

/** Every quotation in a note's body, in order, with the texts that may say where it is from. */
export function findQuotations(note: string): Quotations {
	const body = note.slice(splitFrontmatter(note)?.bodyStart);
	const passages = OPENING_MARK.test(body) || BLOCK_QUOTE.test(body) ? passagesOf(note) : [];
	const lineAt = lineCounter(note);

	const quotations = passages.flatMap((_, index) => {
		const sightings = sightingsAt(passages, index);
		const sourceLine = sightings.length > 0 ? sourceLineBelow(passages, index) : "";

		return sightings.map(({ start, nearby, ...rest }) => ({
			...rest,
			line: lineAt(start),
			nearby: [...nearby, sourceLine],
		}));
	});

	return { quotations, footnotes: footnotesOf(passages) };
}

/** A block quote's quotations are all given at its first passage. */
function sightingsAt(passages: readonly Passage[], index: number): Sighting[] {
	const passage = passages[index];
	const previous = passages[index - 1];

	if (!passage) return [];

	if (passage.blockQuote === undefined) {
		if (!OPENING_MARK.test(passage.text)) return [];

		return inlineQuotes(masked(passage)).map((sighting) => ({
			...sighting,
			nearby: [...sighting.nearby, leadIn(previous), attributionAt(passages, index + 1)],
		}));
	}

	if (previous?.blockQuote === passage.blockQuote) return [];

	let end = index;
	while (passages[end]?.blockQuote === passage.blockQuote) end++;

	return blockQuotes(passages.slice(index, end), {
		before: previous?.section === passage.section ? leadIn(previous) : "",
		after: attributionAt(passages, end),
		opensPage: index === 0 && passage.section <= 1,
	});
}

function attributionAt(passages: readonly Passage[], index: number): string {
	const { text = "", section, footnote, blockQuote } = passages[index] ?? {};
	const follows = section === passages[index - 1]?.section && !footnote && blockQuote === undefined;

	return follows && isAttribution(text) ? text : "";
}

function footnotesOf(passages: readonly Passage[]): Map<string, string> {
	const footnotes = new Map<string, string>();

	for (const { footnote, text } of passages) {
		if (footnote) footnotes.set(footnote, `${footnotes.get(footnote) ?? ""}${text}\n`);
	}

	return footnotes;
}
