import { passageRanker } from "../../search/best-passages";
import { SCOPES, type Hit, type Scope } from "../../search/indexed-note";
import { headingOf, lineOf, proseStartOf } from "../../search/passages";
import { correctionsOf, rank, type Filters } from "../../search/rank";
import type { Ranking } from "../../search/ranking";
import { snippetMaker, type Range } from "../../search/snippet";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";

export interface SearchRequest extends Filters {
	readonly query: string;
	readonly scope: Scope | "all";
	/** How many of the best to pass over. */
	readonly skip: number;
	readonly limit: number;
}

export interface SearchHit {
	readonly path: string;
	readonly title: string;
	/** Comparable only within one search. */
	readonly score: number;
	/** That of the snippet. Empty above the first heading. */
	readonly heading: string;
	readonly snippet: string;
	/** Where the snippet's passage starts, from 1. */
	readonly line: number;
	/** Where the query's words are in the snippet. Left out for an agent. */
	readonly marks?: readonly Range[];
}

export interface SearchResult {
	readonly results: readonly SearchHit[];
	readonly total: number;
	readonly next_cursor?: string;
	readonly corrected?: Readonly<Record<string, string>>;
}

export function search(wiki: Wiki, request: SearchRequest): Promise<SearchResult> {
	const { query, scope, skip, limit } = request;

	return wiki.search.using(scope === "all" ? SCOPES : [scope], async (selection) => {
		const ranking = rank(query, selection, request);
		const hits = ranking.top(skip + limit).slice(skip);

		return {
			results: await Promise.all(hits.map(presenter(wiki, ranking))),
			total: ranking.total,
			corrected: correctionsOf(ranking),
		};
	});
}

function presenter(wiki: Wiki, { concepts }: Ranking): (hit: Hit) => Promise<SearchHit> {
	const rankPassages = passageRanker(concepts);
	const snippetOf = snippetMaker(concepts);

	return async ({ note, score }) => {
		const text = await wiki.search.textOf(note);
		const passage = rankPassages(note)[0]?.passage;
		const snippet = snippetOf(passage ? text.slice(proseStartOf(text, passage), passage.end) : "");

		return {
			path: note.path,
			title: clip(note.names[0] ?? ""),
			score: Math.round(score * 100) / 100,
			heading: (passage && headingOf(text, passage)) ?? "",
			snippet: snippet.text,
			line: passage ? lineOf(text, passage) : 1,
			marks: snippet.marks,
		};
	};
}
