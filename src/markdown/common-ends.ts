export interface CommonEnds {
	readonly head: number;
	readonly tail: number;
}

/** How many items the lists all start with, and how many of the rest they all end with. */
export function commonEnds<Item>(
	first: ArrayLike<Item>,
	...others: readonly ArrayLike<Item>[]
): CommonEnds {
	const shortest = Math.min(first.length, ...others.map(({ length }) => length));
	const head = others.reduce((most, other) => headLength(first, other, most), shortest);
	const tail = others.reduce((most, other) => tailLength(first, other, most), shortest - head);

	return { head, tail };
}

function headLength<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>, most: number): number {
	let length = 0;

	while (length < most && a[length] === b[length]) length++;

	return length;
}

function tailLength<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>, most: number): number {
	let length = 0;

	while (length < most && a[a.length - 1 - length] === b[b.length - 1 - length]) length++;

	return length;
}
