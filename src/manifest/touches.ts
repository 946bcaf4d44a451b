/** Tells each follower which files were touched since it last asked. */
export class Touches {
	/** A follower that is not here has every file to look at. */
	readonly #byFollower = new Map<object, Set<number>>();

	/** While none are, as in a first indexing, nobody need work out what a change touches. */
	get areFollowed(): boolean {
		return this.#byFollower.size > 0;
	}

	add(id: number): void {
		for (const ids of this.#byFollower.values()) ids.add(id);
	}

	addAll(): void {
		this.#byFollower.clear();
	}

	take(follower: object): Set<number> | "all" {
		const ids = this.#byFollower.get(follower) ?? "all";

		this.#byFollower.set(follower, new Set());

		return ids;
	}
}
