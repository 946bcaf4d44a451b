const COMMON =
	"the of and to in a is that for it as with was on by are this be from or an which not but".split(
		" ",
	);
const ONSETS = "b br c ch d f g gr h l m n p pl r s st t tr v w".split(" ");
const VOWELS = "a e i o u ea ou io".split(" ");
const ENDINGS = ["", "", "n", "r", "s", "l", "ing", "ed", "tion", "ment"];
const VOCABULARY_SIZE = 50_000;

/** Made-up text that is the same for the same seed, with word frequencies as in real prose. */
export class Prose {
	#state: number;
	readonly #vocabulary: string[];

	constructor(seed: number) {
		this.#state = seed;
		this.#vocabulary = Array.from({ length: VOCABULARY_SIZE }, () => this.#coinWord());
	}

	/** From 0 up to 1, by the Park–Miller generator. */
	random(): number {
		return (this.#state = (this.#state * 48_271) % 2_147_483_647) / 2_147_483_647;
	}

	pick<T>(items: readonly T[]): T {
		return items[Math.floor(this.random() * items.length)];
	}

	/** By Zipf's law: the item of rank n comes with a chance of about 1/n. */
	pickPopular<T>(items: readonly T[]): T {
		return items[Math.floor((items.length + 1) ** this.random()) - 1];
	}

	term(): string {
		return this.pickPopular(this.#vocabulary);
	}

	name(): string {
		return capitalise(`${this.pick(this.#vocabulary)} ${this.term()}`);
	}

	sentence(): string {
		const word = () => (this.random() < 0.4 ? this.pickPopular(COMMON) : this.term());

		return `${capitalise(Array.from({ length: 8 + this.random() * 14 }, word).join(" "))}.`;
	}

	paragraph(sentences = 3): string {
		return Array.from({ length: sentences }, () => this.sentence()).join(" ");
	}

	#coinWord(): string {
		const syllable = () => this.pick(ONSETS) + this.pick(VOWELS);

		return Array.from({ length: 2 + this.random() * 1.5 }, syllable).join("") + this.pick(ENDINGS);
	}
}

function capitalise(text: string): string {
	return text[0].toUpperCase() + text.slice(1);
}
