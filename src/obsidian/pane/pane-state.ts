import { type SectionId, SECTIONS } from "./sections";

const VERSION = 1;

/** The person's choices in the pane, which are saved with the workspace. */
export class PaneState {
	readonly #save: () => void;
	#section: SectionId = "lint";
	#days = 7;
	#followsNote = false;
	#folded = new Set<string>();

	constructor(save: () => void) {
		this.#save = save;
	}

	get section(): SectionId {
		return this.#section;
	}

	set section(section: SectionId) {
		this.#section = section;
		this.#save();
	}

	/** How far back the brief looks. */
	get days(): number {
		return this.#days;
	}

	set days(days: number) {
		this.#days = days;
		this.#save();
	}

	/** Whether Lint shows only the active note. */
	get followsNote(): boolean {
		return this.#followsNote;
	}

	set followsNote(follows: boolean) {
		this.#followsNote = follows;
		this.#save();
	}

	/** A group's key is such as `lint/orphans`. */
	isFolded(key: string): boolean {
		return this.#folded.has(key);
	}

	fold(keys: readonly string[], folded: boolean): void {
		for (const key of keys) this.#folded[folded ? "add" : "delete"](key);
		this.#save();
	}

	saved(): Record<string, unknown> {
		return {
			version: VERSION,
			section: this.#section,
			days: this.#days,
			followsNote: this.#followsNote,
			folded: [...this.#folded],
		};
	}

	/** The workspace may be from another version of Sparks. What is not understood is left out. */
	restore(saved: unknown): void {
		const { version, section, days, followsNote, folded } = (saved ?? {}) as Record<
			string,
			unknown
		>;
		if (version !== VERSION) return;

		this.#section = SECTIONS.find(({ id }) => id === section)?.id ?? this.#section;
		if (typeof days === "number" && Number.isInteger(days) && days > 0) this.#days = days;
		if (typeof followsNote === "boolean") this.#followsNote = followsNote;
		if (Array.isArray(folded)) this.#folded = new Set(folded.map(String));
	}
}
