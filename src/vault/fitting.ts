/** How many characters a value takes in a result. */
export function sizeOf(value: unknown): number {
	return JSON.stringify(value).length;
}

/** The longest start of a list that takes at most `room` characters. */
export function firstThatFit<T>(items: readonly T[], room: number): readonly T[] {
	if (room === Infinity) return items;

	let used = "[]".length;
	const firstLeftOut = items.findIndex((item) => (used += sizeOf(item) + ",".length) > room);

	return firstLeftOut === -1 ? items : items.slice(0, firstLeftOut);
}

/** The greatest whole number up to `most` that fits, or zero. Less must fit wherever more does. */
export function largestThatFits(most: number, fits: (amount: number) => boolean): number {
	let low = 0;
	let high = Math.floor(most);

	while (low < high) {
		const middle = Math.ceil((low + high) / 2);

		if (fits(middle)) low = middle;
		else high = middle - 1;
	}

	return low;
}
