const FREE = -1;

/**
 * Numbers words from zero, as a `Map` could. Indexing looks up millions of them, and this needs no
 * string to be made for that, and keeps all that it compares close together in memory.
 */
export class WordNumbers {
	/** Open addressing, at most half full. Each place holds a word's number. */
	#places = new Int32Array(1024).fill(FREE);
	/** All the words, one after another. */
	#characters = new Uint16Array(4096);
	/** By number, and then where the next word will start. */
	readonly #starts = [0];
	readonly #hashes: number[] = [];

	/** The number of the word that lies there in the text. */
	get(text: string, start: number, end: number): number | undefined {
		const places = this.#places;
		const mask = places.length - 1;

		for (let place = hashOf(text, start, end) & mask; ; place = (place + 1) & mask) {
			const number = places[place] ?? FREE;

			if (number === FREE) return undefined;
			if (this.#isSpelt(number, text, start, end)) return number;
		}
	}

	/** Gives the next number to a word that has none. */
	add(word: string): void {
		const number = this.#hashes.push(hashOf(word, 0, word.length)) - 1;

		this.#spell(word, this.#starts[number] ?? 0);

		if (2 * number < this.#places.length) return this.#place(number);

		this.#places = new Int32Array(2 * this.#places.length).fill(FREE);
		for (let each = 0; each <= number; each++) this.#place(each);
	}

	#isSpelt(number: number, text: string, start: number, end: number): boolean {
		const characters = this.#characters;
		const shift = (this.#starts[number] ?? 0) - start;

		if (this.#starts[number + 1] !== end + shift) return false;

		for (let at = start; at < end; at++) {
			if (characters[at + shift] !== text.charCodeAt(at)) return false;
		}

		return true;
	}

	#spell(word: string, start: number): void {
		const end = start + word.length;

		if (end > this.#characters.length) {
			const larger = new Uint16Array(2 * end);

			larger.set(this.#characters);
			this.#characters = larger;
		}

		for (let at = start; at < end; at++) this.#characters[at] = word.charCodeAt(at - start);
		this.#starts.push(end);
	}

	#place(number: number): void {
		const places = this.#places;
		const mask = places.length - 1;
		let place = (this.#hashes[number] ?? 0) & mask;

		while (places[place] !== FREE) place = (place + 1) & mask;
		places[place] = number;
	}
}

/** FNV-1a, with its high bits folded in, and small enough for V8 to keep unboxed. */
function hashOf(text: string, start: number, end: number): number {
	let hash = 0x811c9dc5 | 0;

	for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);

	return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
