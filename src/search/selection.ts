import type { Corpus } from "./corpus";
import { ZONES, type Scope, type Zone } from "./indexed-note";
import type { Term } from "./vocabulary";

/** The usual constants of BM25: how soon repeats stop counting, and how much length does. */
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;

/** As in BM25F, counts are weighed before they saturate. */
const ZONE_WEIGHTS: Readonly<Record<Zone, number>> = { names: 5, tags: 2.5, body: 1 };

/** The notes that hold any of some terms, and how strongly. */
export interface Occurrences {
	readonly slots: readonly number[];
	/** Beside each slot, from 0 to about 2. */
	readonly strengths: readonly number[];
	/** The inverse document frequency. */
	readonly rarity: number;
}

export interface Weighted extends Occurrences {
	readonly weight: number;
}

/** The part of the corpus that one search looks at, with BM25's statistics for that part. */
export class Selection {
	readonly size: number;

	readonly #averageLength: number;
	readonly #counts: Float64Array;

	constructor(
		readonly corpus: Corpus,
		readonly scopes: readonly Scope[],
	) {
		({ notes: this.size, averageLength: this.#averageLength } = corpus.statistics.sizeOf(scopes));
		this.#counts = new Float64Array(corpus.postings.slotCount);
	}

	frequencyOf(term: Term): number {
		return this.corpus.statistics.frequencyOf(term, this.scopes);
	}

	/** Those that a selected note holds, in an order that does not depend on the index's past. */
	inUse(terms: readonly Term[]): Term[] {
		return terms
			.filter((term) => this.frequencyOf(term) > 0)
			.sort((a, b) => (a.text < b.text ? -1 : 1));
	}

	rarityOf(frequency: number): number {
		return Math.log(1 + (Math.max(0, this.size - frequency) + 0.5) / (frequency + 0.5));
	}

	/** What the count of something in the body of this note is worth. */
	lengthFactor(slot: number): number {
		const length = this.corpus.statistics.lengths[slot] ?? 0;

		return 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / this.#averageLength);
	}

	occurrencesOf(terms: readonly Term[], zones: readonly Zone[] = ZONES): Occurrences {
		const slots: number[] = [];

		for (const term of terms) {
			for (const scope of this.scopes) {
				for (const zone of zones) this.#count(term, scope, zone, slots);
			}
		}

		const strengths = slots.map((slot) => saturate(this.#counts[slot] ?? 0));

		for (const slot of slots) this.#counts[slot] = 0;

		return { slots, strengths, rarity: this.rarityOf(slots.length) };
	}

	#count(term: Term, scope: Scope, zone: Zone, slots: number[]): void {
		const counts = this.#counts;
		const weight = ZONE_WEIGHTS[zone];

		this.corpus.postings.eachCount(term, scope, zone, (count, slot) => {
			const sofar = counts[slot] ?? 0;
			const worth = zone === "body" ? this.lengthFactor(slot) : weight;

			if (sofar === 0) slots.push(slot);
			counts[slot] = sofar + count * worth;
		});
	}
}

export function saturate(count: number): number {
	return (count * (SATURATION + 1)) / (count + SATURATION);
}
