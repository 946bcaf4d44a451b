/** Seeded choices, from a linear congruential generator. */
export class Random {
	#state: number;

	constructor(seed: number) {
		this.#state = Math.imul(seed, 0x9e3779b1);
	}

	/** From 0 up to, but never, 1. */
	share(): number {
		this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;

		return this.#state / 2 ** 32;
	}

	below(limit: number): number {
		return Math.floor(this.share() * limit);
	}

	oneIn(count: number): boolean {
		return this.below(count) === 0;
	}

	pick<Item>(items: readonly Item[]): Item {
		return items[this.below(items.length)]!;
	}

	shuffled<Item>(items: readonly Item[]): Item[] {
		return items
			.map((item) => ({ item, place: this.share() }))
			.sort((a, b) => a.place - b.place)
			.map(({ item }) => item);
	}
}
