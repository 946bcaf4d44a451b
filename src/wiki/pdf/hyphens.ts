/** Stands for a hyphen at the end of a line, until the whole document can say what it was. */
export const BREAK = "\u00ad";

const WORD = /\p{L}+(?:[-\u00ad]\p{L}+)*/gu;

/** Shorter words, such as "in", start too many longer ones. */
const SHORTEST_HALF = 3;

/** Joins `exam-ple` and keeps `well-known`, going by how the document spells them elsewhere. */
export class Hyphens {
	readonly #known = new Set<string>();

	learn(page: string): void {
		for (const [word] of page.toLowerCase().matchAll(WORD)) this.#known.add(word);
	}

	mend(page: string): string {
		const mendWord = (word: string): string =>
			word.includes(BREAK) && this.#isCompound(word) ? word.replace(BREAK, "-") : word;

		return page.replace(WORD, mendWord).replaceAll(BREAK, "");
	}

	#isCompound(word: string): boolean {
		const known = this.#known;
		const halves = word.toLowerCase().split(BREAK, 2);

		if (known.has(halves.join(""))) return false;

		return (
			known.has(halves.join("-")) ||
			halves.every((half) => half.length >= SHORTEST_HALF && known.has(half))
		);
	}
}
