/** `texts` less one copy of each of `others`. Equal captures are still separate captures. */
export function less(texts: readonly string[], others: readonly string[]): string[] {
	const unclaimed = new Map<string, number>();

	for (const text of others) unclaimed.set(text, (unclaimed.get(text) ?? 0) + 1);

	return texts.filter((text) => {
		const copies = unclaimed.get(text) ?? 0;

		unclaimed.set(text, copies - 1);

		return copies <= 0;
	});
}

export function sameTexts(a: readonly string[], b: readonly string[]): boolean {
	return a.length === b.length && less(a, b).length === 0;
}
