import type { Engine } from "../../../operations/engine";
import type { SearchScope } from "../../../operations/hit-text";
import { search } from "../../../operations/search";
import { parseQuery, type Query } from "../../../search/query-syntax";
import { isUnspaced } from "../../../search/words";
import type { SearchResult } from "../../../wiki/search/search";
import { LIVE, PERSON } from "../../person";

const HITS_SHOWN = 50;

/** One letter starts too many words to mean anything. */
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\p{N}]+$/u;

const OPERATORS = ["AND", "OR", "NOT"];

export interface Question {
	readonly text: string;
	readonly scope: SearchScope;
}

/**
 * Searches for what is in the box, whose last word may be unfinished. Half a word is not a typo, so
 * it is corrected only when no word starts with it.
 */
export async function searchAsTyped(
	engine: Engine,
	{ text, scope }: Question,
): Promise<SearchResult> {
	const find = (query: string, limit = HITS_SHOWN): Promise<SearchResult> =>
		engine.run(search, { query, scope, limit }, PERSON, LIVE);

	const isFound = async (query: string): Promise<boolean> => {
		const { total, corrected } = await find(query, 1);

		return total > 0 && !corrected;
	};

	const word = unfinishedWord(text);

	if (word === undefined || !(await isFound(`${word}*`))) return find(text);

	// A whole word also finds its other forms, and its own page should come first.
	const wanted = (await isFound(word)) ? `(${word} OR ${word}*)` : `${word}*`;

	return find(text.slice(0, -word.length) + wanted);
}

/** Not one that is excluded or in a filter, nor in a script that is searched by its characters. */
function unfinishedWord(text: string): string | undefined {
	const word = text.split(/[\s(]/).at(-1) ?? "";
	const isPlain = PLAIN_WORD.test(word) && !OPERATORS.includes(word) && ![...word].some(isUnspaced);

	return isPlain && lastTermOf(parseQuery(text))?.kind === "words" ? word : undefined;
}

function lastTermOf(parts: readonly Query[]): Query | undefined {
	const last = parts.at(-1);

	return last && "parts" in last ? lastTermOf(last.parts) : last;
}
