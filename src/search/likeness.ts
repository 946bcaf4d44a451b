import { keywordsOf } from "./keywords";
import type { Query } from "./query-syntax";
import type { Selection } from "./selection";
import { tokensOf } from "./words";

/** The start of a text says what it is about. */
const SAMPLE_CHARACTERS = 8_000;
const KEYWORDS = 16;

/** A query for the notes that treat the same subject as a text. No character in it is syntax. */
export function queryLike(text: string, selection: Selection): Query {
	const { vocabulary } = selection.corpus;
	const known = tokensOf(text.slice(0, SAMPLE_CHARACTERS).replace(/https?:\/\/\S+/g, " "))
		.filter(({ kind }) => kind !== "character")
		.flatMap((token) => vocabulary.familyOf(token.text)?.terms[0]?.id ?? []);
	const sample = { tokens: Int32Array.from(known), weight: 1 };
	const keywords = keywordsOf([sample], selection, { most: KEYWORDS, leastFrequency: 1 });

	return {
		kind: "list",
		parts: keywords.map(({ terms }) => ({ kind: "words", text: terms[0]?.text ?? "" })),
	};
}
