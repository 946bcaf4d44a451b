import type { Manifest } from "../../manifest/manifest";
import type { Layout } from "../../vault/layout";

/** A file's folder, with its slash. */
const FOLDER = "rtrim(files.path, replace(files.path, '/', ''))";

export interface Tally {
	readonly value: string;
	readonly pages: number;
}

/** Exact counts of what the pages do, where inference only samples. Tallies are largest first. */
export class Usage {
	readonly pages: number;
	readonly #ids: string;

	/** The layout need not be the vault's present one, since the manifest holds other notes too. */
	constructor(
		private readonly manifest: Manifest,
		layout: Layout,
	) {
		const pages = manifest.files.all().filter(({ path }) => layout.roleOf(path) === "page");

		this.pages = pages.length;
		this.#ids = JSON.stringify(pages.map(({ id }) => id));
	}

	/** False if some pages were never parsed, as those that are ignored at present are not. */
	get isExhaustive(): boolean {
		const unparsed = this.manifest.db.values(
			`SELECT 1 FROM json_each(?) page CROSS JOIN files ON files.id = page.value
			WHERE role = 'ignored' LIMIT 1`,
			this.#ids,
		);

		return unparsed.length === 0;
	}

	/** How many pages give any of these properties a value. */
	pagesWith(keys: readonly string[]): number {
		const [pages = 0] = this.manifest.db.values<number>(
			`SELECT count(DISTINCT file) FROM json_each(?) page
			CROSS JOIN json_each(?) wanted
			CROSS JOIN properties ON file = page.value AND properties.key = wanted.value
			WHERE properties.value IS NOT NULL`,
			this.#ids,
			JSON.stringify(keys),
		);

		return pages;
	}

	valuesOf(key: string): Tally[] {
		return this.manifest.db.rows<Tally>(
			`SELECT properties.value, count(*) AS pages FROM json_each(?) page
			CROSS JOIN properties ON file = page.value AND properties.key = ?
			WHERE properties.value IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1`,
			this.#ids,
			key,
		);
	}

	/** Each type, and the pages with none, by folder. A folder ends in a slash, or is the root. */
	folders(): (Tally & { readonly type: string | null })[] {
		return this.manifest.db.rows(
			`SELECT ${FOLDER} AS value, count(*) AS pages, notes.type FROM json_each(?) page
			CROSS JOIN files ON files.id = page.value LEFT JOIN notes ON notes.file = files.id
			GROUP BY 1, 3 ORDER BY 2 DESC, 1, 3`,
			this.#ids,
		);
	}
}
