import type { FileRecord } from "../../../manifest/file-table";
import type { Manifest } from "../../../manifest/manifest";
import type { SeenTexts } from "../../../manifest/seen-texts";
import { mentionsIn } from "../../../markdown/index-note/mentions";
import { decodeText } from "../../../markdown/text";
import { fileKey, linkKey } from "../../../vault/link-resolver";
import { folderOf } from "../../../vault/paths";

/** A smaller folder may be new, and does not show what the index means to leave out. */
const TELLING_FOLDER = 5;

export interface IndexCoverage {
	/** The folders of which the indexes list less than half. */
	readonly foldersLeftOut: readonly string[];
	/** The `fileKey` of each page that is listed by its path in backticks, and by no link. */
	readonly listedAsCode: readonly string[];
}

/** Works out how much of the wiki its indexes list, again only when one of them or a name changes. */
export class IndexReader {
	#indexes: readonly FileRecord[] = [];
	#pages: readonly FileRecord[] = [];
	#namesVersion: number | undefined;
	#stamp: string | undefined;
	#coverage: IndexCoverage | undefined;

	constructor(
		private readonly manifest: Manifest,
		private readonly texts: SeenTexts,
	) {}

	/** Nothing if they list less than half of the pages, as a page of highlights does. */
	async coverage(): Promise<IndexCoverage | undefined> {
		const { files, namesVersion } = this.manifest;

		if (namesVersion !== this.#namesVersion) {
			this.#indexes = files.all().filter(({ role }) => role === "index");
			this.#pages = files.all().filter(({ role }) => role === "page");
			this.#namesVersion = namesVersion;
		}

		const hashes = this.#indexes.flatMap(({ id }) => files.withId(id)?.hash ?? []);
		const stamp = [namesVersion, ...hashes].join();

		if (stamp !== this.#stamp) {
			this.#coverage = this.#measure(await this.#namesInCode(hashes));
			this.#stamp = stamp;
		}

		return this.#coverage;
	}

	#measure(inCode: ReadonlySet<string>): IndexCoverage | undefined {
		const linked = this.#linkedFiles();

		if (2 * (linked.size + inCode.size) < this.#pages.length) return undefined;

		const unlinked = this.#pages.filter(({ id }) => !linked.has(id)).map(({ path }) => path);
		const unlisted = unlinked.filter((path) => !inCode.has(fileKey(path)));

		if (2 * unlisted.length > this.#pages.length) return undefined;

		return {
			foldersLeftOut: this.#foldersMostlyOf(unlisted),
			listedAsCode: unlinked
				.map(fileKey)
				.filter((key) => inCode.has(key))
				.sort(),
		};
	}

	#linkedFiles(): Set<number> {
		// One JSON value leaves SQLite several times faster than 10,000 rows do.
		const [json = "[]"] = this.manifest.db.values<string>(
			`SELECT json_group_array(resolved) FROM json_each(?) chosen
			CROSS JOIN links ON file = chosen.value WHERE +resolved IS NOT NULL`,
			JSON.stringify(this.#indexes.map(({ id }) => id)),
		);

		return new Set(JSON.parse(json) as number[]);
	}

	#foldersMostlyOf(paths: readonly string[]): string[] {
		const counts = countByFolder(paths);
		const suspects = [...counts].filter(([, amount]) => 2 * amount > TELLING_FOLDER);
		const sizes = countByFolder(suspects.length > 0 ? this.#pages.map(({ path }) => path) : []);

		return suspects
			.filter(([folder, amount]) => {
				const size = sizes.get(folder) ?? 0;

				return size >= TELLING_FOLDER && 2 * amount > size;
			})
			.map(([folder]) => folder)
			.sort();
	}

	async #namesInCode(hashes: readonly string[]): Promise<Set<string>> {
		const names = new Set<string>();

		for (const hash of hashes) {
			const { text } = decodeText((await this.texts.get(hash)) ?? new Uint8Array());
			const lines = text.includes("`") ? text.split("\n").filter((line) => line.includes("`")) : [];

			for (const { kind, target } of lines.flatMap((line) => mentionsIn(line, 0))) {
				if (kind === "code") names.add(linkKey(target));
			}
		}

		return names;
	}
}

function countByFolder(paths: readonly string[]): Map<string, number> {
	const counts = new Map<string, number>();

	for (const folder of paths.map(folderOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);

	return counts;
}
