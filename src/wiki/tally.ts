/** The items that share each key, in the order in which keys first appear. */
export function groupBy<Item, Key>(
	items: Iterable<Item>,
	keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
	const groups = new Map<Key, Item[]>();

	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);

		if (group) group.push(item);
		else groups.set(key, [item]);
	}

	return groups;
}

/** The first of the items whose scores are highest. A later score only breaks a tie. */
export function best<Item>(
	items: Iterable<Item>,
	scoresOf: (item: Item) => readonly (number | boolean)[],
): Item | undefined {
	let leader: { item: Item; scores: readonly number[] } | undefined;

	for (const item of items) {
		const scores = scoresOf(item).map(Number);
		const lead = scores.map((score, at) => score - (leader?.scores[at] ?? 0)).find(Boolean) ?? 0;

		if (!leader || lead > 0) leader = { item, scores };
	}

	return leader?.item;
}

export function commonest<Value>(values: readonly Value[]): Value | undefined {
	return best(groupBy(values, (value) => value).values(), ({ length }) => [length])?.[0];
}
