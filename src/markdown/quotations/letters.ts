const LETTERS = /[\p{L}\p{M}]+/gu;

/**
 * A text as its letters and the gaps between them. Formatting changes only the gaps, so a search of
 * the letters alone finds every place where a quotation could stand, at the speed of `indexOf`.
 */
export class Letters {
	/** Every letter, in lower case, with nothing between. An `index` counts in this. */
	readonly run: string;
	readonly #offsets: Uint32Array;

	constructor(readonly text: string) {
		const offsets = new Uint32Array(text.length);
		const words: string[] = [];
		let count = 0;

		for (const { 0: word, index } of text.matchAll(LETTERS)) {
			for (let at = 0; at < word.length; at++) offsets[count++] = index + at;
			words.push(word);
		}

		this.run = lowerCase(words.join(""));
		this.#offsets = offsets.subarray(0, count);
	}

	/** Where a letter stands in the text. Past the last letter, that is the text's end. */
	offsetOf(index: number): number {
		return this.#offsets[index] ?? this.text.length;
	}

	/** As it is written. */
	letterAt(index: number): string {
		return this.text.charAt(this.offsetOf(index));
	}

	/** The spaces, digits and punctuation between a letter and the one before it. */
	gapBefore(index: number): string {
		return this.text.slice(index === 0 ? 0 : this.offsetOf(index - 1) + 1, this.offsetOf(index));
	}

	/** @param from An offset in the text. */
	*indexesOf(run: string, from = 0): Generator<number> {
		const first = this.run.indexOf(run, this.#lettersBefore(from));

		for (let at = first; at !== -1; at = this.run.indexOf(run, at + 1)) yield at;
	}

	#lettersBefore(offset: number): number {
		let low = 0;
		let high = this.#offsets.length;

		while (low < high) {
			const middle = (low + high) >>> 1;

			if (this.offsetOf(middle) < offset) low = middle + 1;
			else high = middle;
		}

		return low;
	}
}

/** Letter for letter: İ would become two, and a sigma depends on what follows it. */
export function lowerCase(text: string): string {
	return text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}
