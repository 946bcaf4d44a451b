import { tokensIn, tokensOfProse, type IndexedNote } from "./indexed-note";
import type { Selection } from "./selection";
import type { Family } from "./vocabulary";

/** The start of a note says what it is about. */
const MOST_TOKENS = 2_000;

/** With fewer different words than this, a note resembles others by chance. */
const LEAST_WORDS = 8;

/** The words that a note is looked up by, and how many of the notes found are compared with it. */
const KEYWORDS = 10;
const COMPARED = 6;

/** A word in more notes than this tells little, and takes long to look up. */
const COMMONEST = 500;

export interface Resemblance {
	readonly note: IndexedNote;
	/** From 0 to 1: the cosine of the two notes' words, weighed by their rarity. */
	readonly share: number;
}

type Weights = ReadonlyMap<Family, number>;

/** The few other notes that use most nearly the same words as this one, closest first. */
export function notesResembling(note: IndexedNote, selection: Selection): Resemblance[] {
	const weights = weightsOf(note, selection);

	if (weights.size < LEAST_WORDS) return [];

	return notesWithKeywords(weights, selection)
		.filter((other) => other !== note)
		.map((other) => ({ note: other, share: cosine(weights, weightsOf(other, selection)) }))
		.sort((a, b) => b.share - a.share);
}

function notesWithKeywords(weights: Weights, selection: Selection): IndexedNote[] {
	const scores = new Map<number, number>();

	const keywords = [...weights]
		.filter(([family]) => {
			const frequency = frequencyOf(family, selection);

			return frequency > 1 && frequency <= COMMONEST;
		})
		.sort(([, a], [, b]) => b - a)
		.slice(0, KEYWORDS);

	for (const [{ terms }, weight] of keywords) {
		const { slots, strengths } = selection.occurrencesOf(terms);

		slots.forEach((slot, at) => {
			scores.set(slot, (scores.get(slot) ?? 0) + weight * (strengths[at] ?? 0));
		});
	}

	return [...scores]
		.sort(([, a], [, b]) => b - a)
		.slice(0, COMPARED + 1)
		.flatMap(([slot]) => selection.corpus.notes[slot] ?? []);
}

/** Of its names and its prose. Pages on different things often have the same tags and sources. */
function weightsOf(note: IndexedNote, selection: Selection): Weights {
	const { vocabulary } = selection.corpus;
	const weights = new Map<Family, number>();

	for (const tokens of [tokensIn(note, "names"), tokensOfProse(note).subarray(0, MOST_TOKENS)]) {
		for (const token of tokens) {
			const { family, isStopWord } = vocabulary.at(token);

			if (!isStopWord) weights.set(family, (weights.get(family) ?? 0) + 1);
		}
	}

	for (const [family, times] of weights) {
		// The note itself is not counted, or in a small wiki the words that it shares would be worthless.
		const rarity = selection.rarityOf(Math.max(1, frequencyOf(family, selection) - 1));

		weights.set(family, (1 + Math.log(times)) * rarity);
	}

	return weights;
}

function frequencyOf({ terms }: Family, selection: Selection): number {
	return terms.reduce((sum, term) => sum + selection.frequencyOf(term), 0);
}

function cosine(a: Weights, b: Weights): number {
	const lengthOf = (weights: Weights): number => Math.hypot(...weights.values());
	let product = 0;

	for (const [family, weight] of a) product += weight * (b.get(family) ?? 0);

	return product && product / (lengthOf(a) * lengthOf(b));
}
