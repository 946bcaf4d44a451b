import type { Manifest } from "../../../manifest/manifest";
import type { SeenTexts } from "../../../manifest/seen-texts";
import type { Layout } from "../../../vault/layout";
import { citedFolders, citesFiles } from "./citing";
import { type IndexCoverage, IndexReader } from "./index-coverage";
import { MovedFolderFinder, type MovedFolders } from "./moved-folders";

/** What only the whole wiki can tell. These seldom change, and then every file is linted again. */
export interface Habits {
	readonly movedFolders: MovedFolders;
	/** Absent unless the wiki has an index that tries to list its pages. */
	readonly index?: IndexCoverage;
	/** Absent unless pages cite source files. It holds the folders that they cite whole. */
	readonly citedFolders?: readonly string[];
}

/** Answers with the very same object for as long as the habits stay the same. */
export class HabitReader {
	readonly #moves: MovedFolderFinder;
	readonly #indexes: IndexReader;
	#last: { habits: Habits; json: string } | undefined;

	constructor(
		private readonly manifest: Manifest,
		private readonly layout: Layout,
		texts: SeenTexts,
	) {
		this.#moves = new MovedFolderFinder(manifest, layout);
		this.#indexes = new IndexReader(manifest, texts);
	}

	async read(): Promise<Habits> {
		const { manifest, layout } = this;
		const isOn = (check: string): boolean => !layout.profile.checks_off.includes(check);

		const habits: Habits = {
			movedFolders: this.#moves.find(),
			index: isOn("unindexed-pages") ? await this.#indexes.coverage() : undefined,
			citedFolders:
				isOn("unused-sources") && citesFiles(manifest) ? citedFolders(manifest) : undefined,
		};

		const json = JSON.stringify({ ...habits, movedFolders: [...habits.movedFolders] });

		if (json !== this.#last?.json) this.#last = { habits, json };

		return this.#last.habits;
	}
}
