import { passageRanker, type ScoredPassage } from "../../search/best-passages";
import type { Concept } from "../../search/concepts";
import type { IndexedNote } from "../../search/indexed-note";
import { proseStartOf } from "../../search/passages";
import { parseQuery, type Query } from "../../search/query-syntax";
import { rank } from "../../search/rank";
import type { Ranking } from "../../search/ranking";
import { snippetMaker } from "../../search/snippet";
import { tokensOf } from "../../search/words";
import { pacer } from "../../vault/scheduling";
import type { Memory } from "../memory";
import { turnsIn, type NotedTurn } from "./session-note";
import type { Session } from "./stored-sessions";
import type { Role } from "./turn";

export interface TurnHit {
	readonly id: string;
	readonly title: string;
	readonly path: string;
	/** Absent for words above the first turn. */
	readonly turn?: number;
	readonly role?: Role;
	readonly tool?: string;
	readonly snippet: string;
}

export interface TurnSearch {
	readonly query: string;
	readonly within: readonly Session[];
	/** How many of the best to pass over. */
	readonly skip: number;
	readonly limit: number;
}

interface Candidate extends ScoredPassage {
	readonly note: IndexedNote;
	readonly session: Session;
}

/** The query chooses among sessions, as it would among notes, and its words then rank their turns. */
export function searchSessions(
	memory: Memory,
	{ query, within, skip, limit }: TurnSearch,
): Promise<{ results: TurnHit[]; total: number }> {
	const byPath = new Map(within.map((session) => [session.path, session]));

	return memory.search.using(["memory"], async (selection) => {
		const ranking = rank(query, selection);
		const matchesIn = passageMatcher(query, ranking.concepts);
		const pace = pacer(memory.host.clock);
		const candidates: Candidate[][] = [];

		for (const { note } of ranking.top(ranking.total)) {
			const session = byPath.get(note.path);

			if (session) candidates.push(matchesIn(note).map((match) => ({ ...match, session, note })));
			await pace();
		}

		const ranked = candidates.flat().sort((a, b) => b.score - a.score);
		const present = presenter(memory, ranking);
		const results: TurnHit[] = [];

		for (const candidate of ranked.slice(skip, skip + limit))
			results.push(await present(candidate));

		return { results, total: ranked.length };
	});
}

/**
 * Gives the best passage under each heading. Those with every word of the query's phrases and
 * `AND`s shut out the rest. A session that only its title matches gives its first.
 */
function passageMatcher(
	query: string,
	concepts: readonly Concept[],
): (note: IndexedNote) => ScoredPassage[] {
	const words = parseQuery(query).flatMap(requiredWords);
	const rankAll = passageRanker(concepts);
	const required = concepts
		.filter(({ token }) => words.includes(token.text))
		.map((each) => passageRanker([each]));

	return (note) => {
		const lacking = new Set(
			required.flatMap((rankOne) =>
				rankOne(note).flatMap(({ passage, score }) => (score > 0 ? [] : [passage.start])),
			),
		);
		const ranked = rankAll(note);
		const matching = ranked.filter(({ score }) => score > 0);
		const complete = matching.filter(({ passage }) => !lacking.has(passage.start));
		const byHeading = new Map<number, ScoredPassage>();

		for (const match of complete.length > 0 ? complete : matching) {
			if (!byHeading.has(match.passage.heading)) byHeading.set(match.passage.heading, match);
		}

		return matching.length > 0 ? [...byHeading.values()] : ranked.slice(0, 1);
	};
}

function requiredWords(query: Query): string[] {
	return (query.kind === "and" ? query.parts : [query]).flatMap((part) => {
		const isRequired = part.kind === "phrase" || (part.kind === "words" && part !== query);

		return isRequired ? tokensOf(part.text).map(({ text }) => text) : [];
	});
}

function presenter(
	memory: Memory,
	{ concepts }: Ranking,
): (candidate: Candidate) => Promise<TurnHit> {
	const snippetOf = snippetMaker(concepts);
	const parsed = new Map<IndexedNote, readonly NotedTurn[]>();

	return async ({ session: { id, title, path }, note, passage }) => {
		const text = await memory.search.textOf(note);
		const turns = parsed.get(note) ?? turnsIn(text);
		const turn = turns.findLast(({ start }) => start < passage.end);
		const words = text.slice(proseStartOf(text, passage), passage.end);

		parsed.set(note, turns);

		return {
			id,
			title,
			path,
			turn: turn?.number,
			role: turn?.role,
			tool: turn?.tool,
			snippet: snippetOf(words).text,
		};
	};
}
