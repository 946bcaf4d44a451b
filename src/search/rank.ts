import { parseQuery, type Query } from "./query-syntax";
import { Ranking } from "./ranking";
import type { Selection } from "./selection";

/** With this many plain words beside them, quote marks are more likely prose than syntax. */
const QUESTION_WORDS = 3;

export interface Filters {
	readonly type?: string;
	readonly tag?: string;
}

/** A question whose quoted words stand together in no note is searched as words. */
export function rank(text: string, selection: Selection, { type, tag }: Filters = {}): Ranking {
	const parts = parseQuery(text);
	const filters: Query[] = [
		...(type === undefined ? [] : [{ kind: "field", field: "type", text: type } as const]),
		...(tag === undefined ? [] : [{ kind: "field", field: "tag", text: tag } as const]),
	];
	const run = (wanted: readonly Query[]): Ranking =>
		new Ranking({ kind: "list", parts: [...wanted, ...filters] }, selection);

	const ranking = run(parts);
	const isQuestion = parts.filter(({ kind }) => kind === "words").length >= QUESTION_WORDS;

	if (ranking.total > 0 || !isQuestion) return ranking;

	return run(parts.map((part) => (part.kind === "phrase" ? { ...part, kind: "words" } : part)));
}

/** What each misspelt word was taken for. Undefined when there was none. */
export function correctionsOf({ concepts }: Ranking): Record<string, string> | undefined {
	const pairs = concepts.flatMap(({ token, correction }) =>
		correction ? [[token.text, correction] as const] : [],
	);

	return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
