// How a search reads to a person, whether in Obsidian, the viewer or a terminal.
import { fold } from "../vault/paths";
import type { SearchHit, SearchResult } from "../wiki/search/search";

export const SCOPE_NAMES = {
	pages: "Pages",
	sources: "Sources",
	memory: "Memory",
	all: "All",
} as const;

export type SearchScope = keyof typeof SCOPE_NAMES;

export const SEARCH_SCOPES = Object.keys(SCOPE_NAMES) as SearchScope[];

/** Examples that explain themselves. */
export const SYNTAX_EXAMPLES = [
	'"exact phrase"',
	"this AND that",
	"-without",
	"prefix*",
	"tag:",
	"type:",
	"path:",
	"title:",
] as const;

export interface SnippetPart {
	readonly text: string;
	readonly isMatch: boolean;
}

export function snippetParts({ snippet, marks = [] }: SearchHit): SnippetPart[] {
	const edges = [0, ...marks.flat()];

	return edges
		.map((start, index) => ({
			text: snippet.slice(start, edges[index + 1]),
			isMatch: index % 2 === 1,
		}))
		.filter(({ text }) => text !== "");
}

/** Empty where it would only repeat the title. */
export function sectionName({ title, heading }: SearchHit): string {
	return fold(heading) === fold(title) ? "" : heading;
}

/** "Took “otetr” for “otter”.", or nothing when no word was corrected. */
export function correctionNote({ corrected = {} }: Pick<SearchResult, "corrected">): string {
	const pairs = Object.entries(corrected).map(([typed, taken]) => `“${typed}” for “${taken}”`);

	return pairs.length > 0 ? `Took ${pairs.join(", ")}.` : "";
}

export function noMatchNote(scope: SearchScope): string {
	return scope === "all" ? "Nothing matches." : `Nothing in ${scope} matches.`;
}
