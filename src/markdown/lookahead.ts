/**
 * Searches forward in one text and remembers each answer, so that a thousand openers with no closer
 * cost one pass and not a thousand.
 */
export class Lookahead {
	readonly #text: string;
	readonly #answers = new Map<string | RegExp, { from: number; at: number }>();

	constructor(text: string) {
		this.#text = text;
	}

	/** Where the next match starts, or `Infinity`. A pattern must have the `g` flag. */
	next(needle: string | RegExp, from: number): number {
		const known = this.#answers.get(needle);
		if (known && known.from <= from && from <= known.at) return known.at;

		const at = this.#search(needle, from);
		this.#answers.set(needle, { from, at });

		return at;
	}

	#search(needle: string | RegExp, from: number): number {
		if (typeof needle === "string") {
			const at = this.#text.indexOf(needle, from);

			return at === -1 ? Infinity : at;
		}

		return matchAt(needle, this.#text, from)?.index ?? Infinity;
	}
}

/** Runs a sticky or global pattern from an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
	pattern.lastIndex = offset;

	return pattern.exec(text);
}
