import { areNear, type LooseName, looseName } from "./loose-names";

interface Answer {
	readonly question: LooseName;
	readonly near: readonly LooseName[];
}

/**
 * Finds the names that are near another, without a look at each. One slip leaves either half of a
 * name as it was, so each is filed under both of its halves. All names are in lower case.
 */
export class NameIndex {
	readonly #byHead = new Map<string, LooseName[]>();
	readonly #byTail = new Map<string, LooseName[]>();
	readonly #answers = new Map<string, Answer>();

	/** A name that is there already must not be added again. */
	add(name: string): void {
		const entry = looseName(name);
		const { form } = entry;

		shelve(this.#byHead, headOf(form, form.length), entry);
		shelve(this.#byTail, tailOf(form, form.length), entry);
	}

	remove(name: string): void {
		const { form } = looseName(name);

		unshelve(this.#byHead, headOf(form, form.length), name);
		unshelve(this.#byTail, tailOf(form, form.length), name);
	}

	/** The answer is kept until `withdrawAnswers`. */
	near(name: string): Answer {
		const answer = this.#answers.get(name) ?? this.#search(looseName(name));

		this.#answers.set(name, answer);

		return answer;
	}

	/** Forgets the answers that a file of this name could be in, and gives their questions. */
	withdrawAnswers(name: string): string[] {
		const changed = looseName(name);
		const questions: string[] = [];

		for (const { question } of this.#answers.values()) {
			if (areNear(question, changed)) questions.push(question.name);
		}

		for (const question of questions) this.#answers.delete(question);

		return questions;
	}

	#search(question: LooseName): Answer {
		const { form } = question;
		const near: LooseName[] = [];

		const lookAt = (entry: LooseName): void => {
			if (!near.includes(entry) && areNear(question, entry)) near.push(entry);
		};

		for (let length = form.length - 1; length <= form.length + 1; length++) {
			this.#byHead.get(headOf(form, length))?.forEach(lookAt);
			this.#byTail.get(tailOf(form, length))?.forEach(lookAt);
		}

		return { question, near };
	}
}

/** The middle letter is in neither half, so that two letters which trade places spoil only one. */
function headOf(form: string, length: number): string {
	return form.slice(0, length >> 1);
}

function tailOf(form: string, length: number): string {
	return form.slice(form.length - ((length - 1) >> 1));
}

function shelve(shelves: Map<string, LooseName[]>, half: string, entry: LooseName): void {
	const shelf = shelves.get(half);

	if (shelf) shelf.push(entry);
	else shelves.set(half, [entry]);
}

function unshelve(shelves: Map<string, LooseName[]>, half: string, name: string): void {
	const rest = shelves.get(half)?.filter((entry) => entry.name !== name) ?? [];

	if (rest.length > 0) shelves.set(half, rest);
	else shelves.delete(half);
}
