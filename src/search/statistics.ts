import { SCOPES, type IndexedNote, type Scope } from "./indexed-note";
import { GAP, type Term, type Vocabulary } from "./vocabulary";

interface Totals {
	notes: number;
	length: number;
	/** How many notes hold each word, by its id. */
	readonly frequencies: number[];
}

/** What BM25 needs to know of the notes as a whole, kept exactly as they come and go. */
export class Statistics {
	/** The words in each note's body, less stop words, by slot. */
	readonly lengths: number[] = [];

	readonly #totals = Object.fromEntries(
		SCOPES.map((scope) => [scope, { notes: 0, length: 0, frequencies: [] as number[] }]),
	) as Record<Scope, Totals>;
	/** By id: 1 for a word that adds to a note's length, and the call that last counted the word. */
	readonly #weights: number[] = [];
	readonly #lastCall: number[] = [];
	#calls = 0;

	constructor(private readonly vocabulary: Vocabulary) {}

	count({ scope, tokens, bodyStart }: IndexedNote, slot: number, sign: 1 | -1): void {
		const totals = this.#totals[scope];
		const { frequencies } = totals;
		const [weights, lastCall, call] = [this.#weights, this.#lastCall, ++this.#calls];
		let length = 0;

		this.#makeRoom(frequencies);

		for (let index = 0; index < tokens.length; index++) {
			const code = tokens[index] ?? GAP;
			const id = Math.abs(code);

			if (lastCall[id] !== call) frequencies[id] = (frequencies[id] ?? 0) + sign;
			if (code > GAP && index >= bodyStart) length += weights[id] ?? 0;
			lastCall[id] = call;
		}

		this.lengths[slot] = length;
		totals.notes += sign;
		totals.length += sign * length;
	}

	sizeOf(scopes: readonly Scope[]): { notes: number; averageLength: number } {
		const notes = this.#sum(scopes, (totals) => totals.notes);

		return { notes, averageLength: this.#sum(scopes, (totals) => totals.length) / notes || 1 };
	}

	frequencyOf({ id }: Term, scopes: readonly Scope[]): number {
		let frequency = 0;

		for (const scope of scopes) frequency += this.#totals[scope].frequencies[id] ?? 0;

		return frequency;
	}

	#sum(scopes: readonly Scope[], amountOf: (totals: Totals) => number): number {
		return scopes.reduce((sum, scope) => sum + amountOf(this.#totals[scope]), 0);
	}

	/** An array with holes in it is many times slower. */
	#makeRoom(frequencies: number[]): void {
		while (frequencies.length < this.vocabulary.size) frequencies.push(0);

		for (let id = this.#weights.length; id < this.vocabulary.size; id++) {
			this.#weights.push(this.vocabulary.at(id).isStopWord ? 0 : 1);
			this.#lastCall.push(0);
		}
	}
}
