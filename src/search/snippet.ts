import type { Concept } from "./concepts";
import { tokensOf, type Token } from "./words";

export type Range = readonly [start: number, end: number];

export interface Snippet {
	/** One line, with `…` where it was cut. */
	readonly text: string;
	/** Where in it the query's words are. */
	readonly marks: readonly Range[];
}

const LENGTH = 200;

/** How much is shown before the first match. */
const LEAD = 50;

/** Shows what a reader would see of a passage, unless the match is in what they would not. */
export function snippetMaker(concepts: readonly Concept[]): (passage: string) => Snippet {
	const byWord = new Map(
		concepts.flatMap((concept) => concept.terms.map(({ text }) => [text, concept])),
	);

	const cut = (source: string): Snippet => {
		const text = source.replace(/\s{2,}|[^\S ]/g, " ").trim();
		const found = tokensOf(text).filter((token) => byWord.has(token.text));
		const weighty = found.filter((token) => !byWord.get(token.text)?.isSlight);
		const matches = weighty.length > 0 ? weighty : found;
		const [start, end] = around(text, richestStart(matches, byWord));
		const lead = start > 0 ? "…" : "";
		const marks = matches
			.filter((token) => token.start >= start && token.end <= end)
			.map((token): Range => [token.start - start + lead.length, token.end - start + lead.length]);

		return {
			text: lead + text.slice(start, end) + (end < text.length ? "…" : ""),
			marks: merged(marks),
		};
	};

	return (passage) => {
		const readable = cut(withoutMarkup(passage));
		const literal = readable.marks.length > 0 ? readable : cut(passage);

		return literal.marks.length > 0 ? literal : readable;
	};
}

function withoutMarkup(markdown: string): string {
	return markdown
		.replace(/<!--[^<>]*-->/g, "")
		.replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1")
		.replace(/!?\[([^[\]]*)\]\([^()\s]*\)/g, "$1")
		.replace(/\[\^[^[\]\s]+\]:?|\*\*|^[ \t]*(?:[>*-] |```.*|[-|: ]{3,}$|\|)|\|$/gm, "")
		.replaceAll(" | ", " · ");
}

/** The start of the match from which a snippet would show the most of the query. */
function richestStart(matches: readonly Token[], byWord: ReadonlyMap<string, Concept>): number {
	let best = { start: 0, worth: 0 };

	for (const { start } of matches) {
		const shown = matches.filter(
			(token) => token.start >= start && token.end <= start + LENGTH - LEAD,
		);
		const found = new Set(shown.map(({ text }) => byWord.get(text)));
		const worth = [...found].reduce((sum, concept) => sum + (concept?.rarity ?? 0), 0);

		if (worth > best.worth) best = { start, worth };
	}

	return best.start;
}

/** Ends between words where there are any, and never inside a surrogate pair. */
function around(text: string, focus: number): Range {
	const earliest = Math.max(0, Math.min(focus - LEAD, text.length - LENGTH));
	const latest = Math.min(text.length, earliest + LENGTH);
	const firstSpace = earliest === 0 ? -1 : text.indexOf(" ", earliest - 1);
	const lastSpace = latest === text.length ? -1 : text.lastIndexOf(" ", latest);
	const whole = (at: number): number => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);

	return [
		firstSpace !== -1 && firstSpace < focus ? firstSpace + 1 : whole(earliest),
		lastSpace > Math.max(focus, latest - 30) ? lastSpace : whole(latest),
	];
}

function merged(ranges: readonly Range[]): Range[] {
	const result: Range[] = [];

	for (const [start, end] of [...ranges].sort(([a], [b]) => a - b)) {
		const last = result.at(-1);

		if (last && start <= last[1]) result[result.length - 1] = [last[0], Math.max(last[1], end)];
		else result.push([start, end]);
	}

	return result;
}
