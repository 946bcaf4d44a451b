import type { IndexedNote } from "../../search/indexed-note";
import { Ranking } from "../../search/ranking";
import type { Selection } from "../../search/selection";
import { isStopWord } from "../../search/stems";
import { tokensOf } from "../../search/words";
import type { Memory } from "../memory";
import type { Learning } from "./learning";
import { triggerMatcher } from "./triggers";

/** Without a trigger, a learning must hold half of the query's words, or this many of them. */
const ENOUGH_WORDS = 3;

export interface RankedLearning {
	readonly learning: Learning;
	/** Up to 1 for its text, and between 1 and 2 more if the query holds any of its triggers. */
	readonly score: number;
}

/** Those of the learnings that match, best first. A query is often a pasted error, so has no syntax. */
export async function rankLearnings(
	{ search }: Pick<Memory, "search">,
	learnings: readonly Learning[],
	query: string,
): Promise<RankedLearning[]> {
	if (learnings.length === 0) return [];

	const byText = await search.using(["memory"], (selection) => textScores(query, selection));
	const best = learnings.reduce((most, { path }) => Math.max(most, byText.get(path) ?? 0), 0) || 1;
	const triggersIn = triggerMatcher(query);

	return learnings
		.map((learning) => {
			const matched = triggersIn(learning.triggers).join(" ");
			const byTriggers = matched ? 1 + Math.min(1, matched.length / query.length) : 0;

			return { learning, score: byTriggers + (byText.get(learning.path) ?? 0) / best };
		})
		.filter(({ score }) => score > 0)
		.sort((a, b) => b.score - a.score);
}

function textScores(query: string, selection: Selection): Map<string, number> {
	const parts = query.split(/\s+/).map((text) => ({ kind: "words", text }) as const);
	const ranking = new Ranking({ kind: "list", parts }, selection);
	const words = tokensOf(query).filter(
		({ kind, text }) => kind === "pair" || (kind === "word" && !isStopWord(text)),
	);
	const needed = Math.min(ENOUGH_WORDS, new Set(words.map(({ text }) => text)).size / 2);
	const held = new Map<IndexedNote | undefined, number>();

	for (const { slots } of ranking.concepts.filter(({ isSlight }) => !isSlight)) {
		for (const note of slots.map((slot) => selection.corpus.notes[slot])) {
			held.set(note, (held.get(note) ?? 0) + 1);
		}
	}

	const hits = ranking.top(ranking.total).filter(({ note }) => (held.get(note) ?? 0) >= needed);

	return new Map(hits.map(({ note, score }) => [note.path, score]));
}
