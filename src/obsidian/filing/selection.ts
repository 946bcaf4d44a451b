/** Which rows of a list are selected, with a current row and the anchor that a range grows from. */
export class Selection {
	current = 0;
	#anchor = 0;
	#rows = new Set<number>();
	/** What was selected before the range began, so that the range can shrink again. */
	#beforeRange = new Set<number>();

	constructor(readonly length: number) {}

	get size(): number {
		return this.#rows.size;
	}

	/** With nothing selected, a command means the current row. */
	get meant(): number[] {
		if (this.length === 0) return [];

		return this.#rows.size > 0 ? [...this.#rows] : [this.current];
	}

	has(row: number): boolean {
		return this.#rows.has(row);
	}

	moveTo(row: number): void {
		this.current = this.#anchor = this.#within(row);
		this.#beforeRange = this.#rows;
	}

	toggle(row: number): void {
		if (!this.#rows.delete(row)) this.#rows.add(row);

		this.moveTo(row);
	}

	extendTo(row: number): void {
		this.current = this.#within(row);
		this.#rows = new Set(this.#beforeRange);

		const last = Math.max(this.#anchor, this.current);

		for (let each = Math.min(this.#anchor, this.current); each <= last; each++)
			this.#rows.add(each);
	}

	setAll(selected: boolean): void {
		this.#rows = new Set(selected ? Array(this.length).keys() : []);
		this.moveTo(this.current);
	}

	#within(row: number): number {
		return Math.max(0, Math.min(row, this.length - 1));
	}
}
