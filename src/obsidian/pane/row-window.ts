/** The rows from `start` up to, but without, `end`. */
export interface Span {
	readonly start: number;
	readonly end: number;
}

/** A row, and how far below the top of the list's box it stands. */
export interface Anchor {
	readonly index: number;
	readonly offset: number;
}

/** A list of no more rows is drawn whole, and never measured. */
const SHORT_LIST = 120;

/** The window moves by so many rows at a time, and has at least as many beyond each edge. */
export const STEP = 6;

/** In pixels, until some rows have been measured. */
const USUAL_ROW = 32;

/**
 * The arithmetic of a long list of which only a part is drawn. Rows wrap, so each has its own
 * height. One that has never been drawn is taken to be like the first ones that were.
 */
export class RowWindow {
	#keys: readonly string[] = [];
	#heights = new Map<string, number>();
	#guess: number | undefined;

	get isLong(): boolean {
		return this.#keys.length > SHORT_LIST;
	}

	setRows(keys: readonly string[]): void {
		this.#keys = keys;

		// Heights outlast a fold or a filter, but those of rows long gone must not pile up.
		if (this.#heights.size > 2 * keys.length + 1000) this.#heights.clear();
	}

	/** What to draw while that row is at the top of a screen so high. */
	spanAt(index: number, screenHeight: number): Span {
		const { length } = this.#keys;
		if (!this.isLong) return { start: 0, end: length };

		const top = index - (index % STEP);
		let start = top;
		let end = Math.min(length, top + STEP);
		let height = 0;

		while (end < length && height < screenHeight) height += this.#heightAt(end++);

		// Near the end of the list, the screen is filled from above.
		while (start > 0 && height < screenHeight) height += this.#heightAt(--start);

		return { start: Math.max(0, start - STEP), end: Math.min(length, end + STEP) };
	}

	heightOf({ start, end }: Span): number {
		let height = 0;

		for (let index = start; index < end; index++) height += this.#heightAt(index);

		return height;
	}

	/** The row that is so far down the list. */
	anchorAt(depth: number): Anchor {
		let index = 0;
		let top = 0;

		while (index < this.#keys.length - 1 && top + this.#heightAt(index) <= depth) {
			top += this.#heightAt(index++);
		}

		return { index, offset: top - depth };
	}

	learn(heights: ReadonlyMap<string, number>): void {
		if (heights.size === 0) return;

		for (const [key, height] of heights) this.#heights.set(key, height);

		// A guess that kept changing would make the scroll bar creep.
		this.#guess ??= [...heights.values()].reduce((sum, each) => sum + each) / heights.size;
	}

	#heightAt(index: number): number {
		return this.#heights.get(this.#keys[index] ?? "") ?? this.#guess ?? USUAL_ROW;
	}
}
