import { applyChoices, checkChoice, keepChoices } from "../../operations/filing";
import { toFailure } from "../../vault/errors";
import type { Choices, EntryChoice, NewPage, SourceMark } from "../../wiki/filing/choices";
import type { EntryToFile, OpenFiling } from "../../wiki/filing/filing";
import type { FinalizeResult } from "../../wiki/ingest/results";
import { PERSON, type Workbench } from "../person";

/** The person's choices while the dialog is open. Each is saved as it is made. */
export class Sitting {
	readonly #entries: Record<string, EntryChoice>;
	readonly #sources: Record<string, SourceMark>;
	#saving = false;
	#unsaved = false;
	#ended = false;

	constructor(
		readonly bench: Workbench,
		readonly filing: OpenFiling,
		private readonly listeners: { onChange(): void; onSaveFailure(error: unknown): void },
	) {
		this.#entries = { ...filing.choices.entries };
		this.#sources = { ...filing.choices.sources };
	}

	get undecided(): EntryToFile[] {
		return this.filing.entries.filter((entry) => !this.choiceFor(entry));
	}

	get hasChoices(): boolean {
		return Object.keys({ ...this.#entries, ...this.#sources }).length > 0;
	}

	/** The pages that finalize will make, which later entries can go into as well. */
	get newPages(): NewPage[] {
		const pages = Object.values(this.#entries).filter((choice) => choice.kind === "new");

		return [...new Map(pages.map((page) => [page.path, page])).values()];
	}

	choiceFor({ id }: EntryToFile): EntryChoice | undefined {
		return this.#entries[id];
	}

	markOf(path: string): SourceMark {
		return this.#sources[path] ?? "leave";
	}

	marked(mark: SourceMark): number {
		return this.filing.sources.filter(({ path }) => this.markOf(path) === mark).length;
	}

	/** Rejects if the page would not take the entry, and then keeps the earlier choice. */
	async choose(entry: EntryToFile, choice: EntryChoice): Promise<void> {
		await this.bench.engine.run(checkChoice, { entry: entry.id, choice }, PERSON);

		this.#entries[entry.id] = choice;
		this.#changed();
	}

	archiveUndecided(): void {
		for (const { id } of this.undecided) this.#entries[id] = { kind: "archive" };

		this.#changed();
	}

	mark(paths: Iterable<string>, mark: SourceMark): void {
		for (const path of paths) this.#sources[path] = mark;

		this.#changed();
	}

	async finalize(): Promise<FinalizeResult> {
		const result = await this.bench.engine.run(applyChoices, this.#request(), PERSON);

		this.#ended = true;

		return result;
	}

	#request(): { ingest_id: number; choices: Choices } {
		const choices = { entries: this.#entries, sources: this.#sources };

		return { ingest_id: this.filing.ingest_id, choices };
	}

	#changed(): void {
		this.#unsaved = true;
		this.listeners.onChange();
		if (!this.#saving) void this.#save();
	}

	/** Choices made during a save share the next one. */
	async #save(): Promise<void> {
		this.#saving = true;

		try {
			while (this.#unsaved && !this.#ended) {
				this.#unsaved = false;
				await this.bench.engine.run(keepChoices, this.#request(), PERSON);
			}
		} catch (error) {
			// That the ingest has ended is no failure to save, and finalize says so if it matters.
			if (toFailure(error).code !== "conflict") this.listeners.onSaveFailure(error);
		} finally {
			this.#saving = false;
		}
	}
}
