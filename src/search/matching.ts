import { fold } from "../vault/paths";
import { conceptsOf, type Concept, type Reading } from "./concepts";
import { tokensIn, type IndexedNote } from "./indexed-note";
import type { Field, Query } from "./query-syntax";
import type { Selection } from "./selection";
import { inAll, inAny, setOf, slotsOf, type SlotSet } from "./slot-set";
import type { Term } from "./vocabulary";
import { isOverlay } from "./words";

export interface Match {
	readonly slots: readonly number[];
	/** What the query asks for, in its order. What it excludes is not here. */
	readonly concepts: readonly Concept[];
}

/**
 * How a part of a query narrows a list that it stands in:
 * - any one of the `loose` parts is enough, and none is needed beside a `required` one;
 * - a `filter` must hold, but is not itself something to look for.
 */
type Part = { readonly set: SlotSet; readonly force: "loose" | "required" | "filter" };

export function match(query: Query, selection: Selection): Match {
	const matcher = new Matcher(selection);
	const part = matcher.partFor(query);

	return { slots: part ? slotsOf(part.set) : [], concepts: matcher.concepts };
}

class Matcher {
	readonly concepts: Concept[] = [];

	#isExcluding = false;

	constructor(private readonly selection: Selection) {}

	/** Undefined for a part with no word in it, such as a stray mark. */
	partFor(query: Query): Part | undefined {
		switch (query.kind) {
			case "words":
			case "prefix":
				return this.#whole(query.text, "loose", { prefix: query.kind === "prefix", typos: true });
			case "phrase":
				return this.#whole(query.text, "required", {});
			case "field":
				return this.#field(query.field, query.text);
			case "not":
				return this.#not(query.inner);
			case "list":
				return this.#list(query.parts);
			default:
				return this.#combine(query.kind, query.parts);
		}
	}

	#list(queries: readonly Query[]): Part | undefined {
		const words = queries.flatMap((query) => (query.kind === "words" ? [query.text] : []));
		const isJoined = this.#isExcluding && words.length === 1;
		const loose: Concept[] = [];
		const parts: Part[] = [];

		for (const query of queries) {
			if (query.kind === "words" && !isJoined) {
				loose.push(...this.#read(query.text, { typos: true }));
			} else {
				const part = this.partFor(query);

				if (part) parts.push(part);
			}
		}

		if (loose.length > 0) parts.push({ set: this.#anyOf(loose), force: "loose" });

		const sets = (force: Part["force"]): SlotSet[] =>
			parts.filter((part) => part.force === force).map(({ set }) => set);
		const [required, filters, [someLoose, ...moreLoose]] = [
			sets("required"),
			sets("filter"),
			sets("loose"),
		];
		const wanted =
			required.length > 0 || !someLoose ? required : [inAny([someLoose, ...moreLoose])];
		const [first, ...rest] = [...wanted, ...filters];

		return first && { set: inAll([first, ...rest]), force: forceOfAll(parts) };
	}

	#combine(operator: "and" | "or", queries: readonly Query[]): Part | undefined {
		const parts = queries.flatMap((query) => this.partFor(query) ?? []);
		const [first, ...rest] = parts.map(({ set }) => set);
		const isFilter = parts.every(({ force }) => force === "filter");
		const isLoose = operator === "or" && parts.some(({ force }) => force === "loose");

		if (!first) return undefined;

		return {
			set: (operator === "and" ? inAll : inAny)([first, ...rest]),
			force: isFilter ? "filter" : isLoose ? "loose" : "required",
		};
	}

	#not(query: Query): Part | undefined {
		this.#isExcluding = !this.#isExcluding;

		const inner = this.partFor(query);

		this.#isExcluding = !this.#isExcluding;

		return inner && { set: this.#where((_, slot) => !inner.set[slot]), force: "filter" };
	}

	#field(field: Field, text: string): Part | undefined {
		const value = fold(text).trim();

		if (field === "title") {
			const reading = { prefix: text.endsWith("*") };

			return this.#whole(text, "filter", reading, (note) => tokensIn(note, "names"));
		}

		return { set: this.#where((note) => FILTERS[field](note, value)), force: "filter" };
	}

	/** Notes with all of a text's words in a row, as `node.js` and `检索` need no less than a phrase. */
	#whole(
		text: string,
		force: Part["force"],
		reading: Reading,
		tokensOf?: (note: IndexedNote) => Int32Array,
	): Part | undefined {
		const concepts = this.#read(text, reading);
		const words = concepts.filter(({ token }) => !isOverlay(token));
		const [first, ...rest] = words.map(({ slots }) => this.#setOf(slots));

		if (!first) return undefined;
		if (rest.length === 0 && !tokensOf) return { set: first, force };

		const candidates = inAll([first, ...rest]);
		const steps = words.map(({ terms }) => idsOf(terms));
		const set = this.#where(
			(note, slot) => candidates[slot] === 1 && hasRun(tokensOf?.(note) ?? note.tokens, steps),
		);

		return { set, force };
	}

	#anyOf(concepts: readonly Concept[]): SlotSet {
		const weighty = concepts.filter(({ isSlight }) => !isSlight);
		const characters = concepts.filter(({ token }) => token.kind === "character");
		const found = weighty.some(({ slots }) => slots.length > 0) ? weighty : characters;

		return this.#setOf(...(weighty.length > 0 ? found : concepts).map(({ slots }) => slots));
	}

	#read(text: string, reading: Reading): Concept[] {
		if (this.#isExcluding) return conceptsOf(text, this.selection, { ...reading, typos: false });

		const concepts = conceptsOf(text, this.selection, reading);

		this.concepts.push(...concepts);

		return concepts;
	}

	#where(test: (note: IndexedNote, slot: number) => boolean): SlotSet {
		const { corpus, scopes } = this.selection;
		const set = this.#setOf();

		corpus.notes.forEach((note, slot) => {
			if (note && scopes.includes(note.scope) && test(note, slot)) set[slot] = 1;
		});

		return set;
	}

	#setOf(...lists: readonly (readonly number[])[]): SlotSet {
		return setOf(this.selection.corpus.postings.slotCount, ...lists);
	}
}

/** Each takes its value in lower case. A tag includes those nested under it. */
const FILTERS: Record<Exclude<Field, "title">, (note: IndexedNote, value: string) => boolean> = {
	tag: ({ tags }, value) =>
		tags.some((tag) => `${fold(tag)}/`.startsWith(`${value.replace(/^#/, "")}/`)),
	type: ({ type }, value) => fold(type ?? "") === value,
	path: ({ path }, value) => fold(path).includes(value.replace(/\*+$/, "")),
};

function forceOfAll(parts: readonly Part[]): Part["force"] {
	if (parts.every(({ force }) => force === "loose")) return "loose";

	return parts.every(({ force }) => force === "filter") ? "filter" : "required";
}

function idsOf(terms: readonly Term[]): Set<number> {
	return new Set(terms.map(({ id }) => id));
}

function hasRun(tokens: Int32Array, steps: readonly ReadonlySet<number>[]): boolean {
	for (let start = 0; start < tokens.length; start++) {
		let step = 0;

		for (let at = start; at < tokens.length && step < steps.length; at++) {
			const code = tokens[at] ?? 0;

			if (steps[step]?.has(Math.abs(code))) step++;
			else if (code >= 0 || step === 0) break;
		}

		if (step === steps.length) return true;
	}

	return false;
}
