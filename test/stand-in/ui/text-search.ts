import type { SearchMatches, SearchResult } from "obsidian";

/** Matches the query's letters in order. Obsidian's scores are unknown: here, tighter is better. */
export function prepareFuzzySearch(query: string): (text: string) => SearchResult | null {
	const wanted = query.trim().toLowerCase();

	return (text) => {
		const lower = text.toLowerCase();
		const matches: SearchMatches = [];
		let end = Math.max(0, lower.indexOf(wanted));

		for (const letter of wanted.replace(/\s/g, "")) {
			const start = lower.indexOf(letter, end);
			if (start < 0) return null;

			const last = matches.at(-1);
			end = start + letter.length;
			if (last?.[1] === start) last[1] = end;
			else matches.push([start, end]);
		}

		const closeness = lower.includes(wanted) ? 0 : -matches.length;

		return { matches, score: wanted ? closeness - text.length / 1000 : 0 };
	};
}

export function renderMatches(
	el: HTMLElement | DocumentFragment,
	text: string,
	matches: SearchMatches | null,
	offset = 0,
): void {
	let done = 0;

	for (const [start, end] of matches ?? []) {
		const from = Math.max(done, start + offset);
		if (from >= text.length || end + offset <= from) continue;

		el.appendText(text.slice(done, from));
		done = end + offset;
		el.createSpan({ cls: "suggestion-highlight", text: text.slice(from, done) });
	}

	el.appendText(text.slice(done));
}

export function renderResults(
	el: HTMLElement,
	text: string,
	result: SearchResult,
	offset = 0,
): void {
	renderMatches(el, text, result.matches, offset);
}
