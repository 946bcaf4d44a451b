import { compareText } from "../vault/paths";
import { closenessScorer } from "./closeness";
import type { Concept } from "./concepts";
import { FEEDBACK_NOTES, feedbackFrom, isTopical } from "./feedback";
import type { Hit, IndexedNote } from "./indexed-note";
import { match } from "./matching";
import { nameScorer, namesakesOf } from "./name-match";
import type { Query } from "./query-syntax";
import type { Selection, Weighted } from "./selection";

/** How many of the best notes are looked at word by word. That only ever raises a score. */
const RERANKED = 40;

/** The notes that match a query, best first. It is valid until the corpus next changes. */
export class Ranking {
	/** What counted towards the scores, each once. */
	readonly concepts: readonly Concept[];

	readonly #slots: readonly number[];
	readonly #scores: Float64Array;

	constructor(
		query: Query,
		readonly selection: Selection,
	) {
		const { slots, concepts } = match(query, selection);

		this.#slots = slots;
		this.#scores = new Float64Array(selection.corpus.postings.slotCount);
		this.concepts = worthRanking(concepts);
		this.#add(this.concepts.map((concept) => ({ ...concept, weight: weightOf(concept) })));
		this.#rerank();

		if (isTopical(this.concepts)) {
			this.#add(feedbackFrom(this.top(FEEDBACK_NOTES), this.concepts, selection));
		}
	}

	get total(): number {
		return this.#slots.length;
	}

	top(count: number): Hit[] {
		return this.#best(count).map((slot) => ({
			note: this.#noteAt(slot),
			score: this.#scoreOf(slot),
		}));
	}

	#add(weighted: readonly Weighted[]): void {
		for (const { slots, strengths, rarity, weight } of weighted) {
			slots.forEach((slot, index) => this.#raise(slot, weight * rarity * (strengths[index] ?? 0)));
		}
	}

	#rerank(): void {
		const { concepts, selection } = this;
		const closeness = closenessScorer(concepts);
		const named = nameScorer(concepts, selection);
		const best = this.#best(RERANKED);

		for (const slot of best) {
			this.#raise(slot, closeness(this.#noteAt(slot).tokens, selection.lengthFactor(slot)));
		}

		for (const slot of new Set([...best, ...namesakesOf(concepts, selection)])) {
			this.#raise(slot, named(this.#noteAt(slot)));
		}
	}

	/** Sorts only what could be among the best, since most matches are far from it. */
	#best(count: number): number[] {
		const byRank = (a: number, b: number): number =>
			this.#scoreOf(b) - this.#scoreOf(a) ||
			compareText(this.#noteAt(a).path, this.#noteAt(b).path);
		let best: number[] = [];
		let least = -Infinity;

		for (const slot of this.#slots) {
			if (this.#scoreOf(slot) >= least && best.push(slot) > 2 * count) {
				best = best.sort(byRank).slice(0, count);
				least = this.#scoreOf(best.at(-1) ?? slot);
			}
		}

		return best.sort(byRank).slice(0, count);
	}

	#raise(slot: number, amount: number): void {
		this.#scores[slot] = this.#scoreOf(slot) + amount;
	}

	#scoreOf(slot: number): number {
		return this.#scores[slot] ?? 0;
	}

	#noteAt(slot: number): IndexedNote {
		return this.selection.corpus.notes[slot] as IndexedNote;
	}
}

/** A compound's words are counted already. */
function weightOf({ token }: Concept): number {
	return token.kind === "compound" ? 0.5 : 1;
}

/** Each once, and without stop words, unless nothing else was found. */
function worthRanking(concepts: readonly Concept[]): Concept[] {
	const found = new Map(
		concepts
			.filter(({ terms }) => terms.length > 0)
			.map((concept) => [`${concept.terms[0]?.text} ${concept.terms.length}`, concept]),
	);
	const weighty = [...found.values()].filter(
		({ isSlight, token }) => !isSlight || token.kind === "character",
	);

	return weighty.length > 0 ? weighty : [...found.values()];
}
