import type { FileTable } from "../../../manifest/file-table";
import type { Manifest } from "../../../manifest/manifest";
import type { Layout } from "../../../vault/layout";
import { linkKey, resolveLink, writtenPath } from "../../../vault/link-resolver";
import { compareText, fold, folderOf, nameOf } from "../../../vault/paths";

/** From a folder that links give and the vault lacks, folded, to the one that has their files. */
export type MovedFolders = ReadonlyMap<string, string>;

interface Rival {
	readonly folder: string;
	/** How many words end both its path and the written one. */
	readonly likeness: number;
	/** How many of the names that links seek it holds. */
	readonly holds: number;
}

/** The file that a broken link was written for, if its folder is known to be elsewhere. */
export function followMove(
	target: string,
	from: string,
	moved: MovedFolders,
	files: FileTable,
): string | undefined {
	const folder = moved.size > 0 ? moved.get(writtenFolder(target, from)) : undefined;

	if (folder === undefined) return undefined;

	const inFolder = files.pathsWithKey(linkKey(target)).filter((path) => folderOf(path) === folder);

	return resolveLink(nameOf(target), from, inFolder);
}

/**
 * One link proves little: `[[TCP/IP]]` is no link to `IP.md`, and a wiki in two languages has each
 * name twice. So all the links into a missing folder are weighed together.
 */
export class MovedFolderFinder {
	#namesVersion: number | undefined;
	#folders: readonly { readonly path: string; readonly words: readonly string[] }[] = [];
	#last: { readonly links: string; readonly moved: MovedFolders } | undefined;

	constructor(
		private readonly manifest: Manifest,
		private readonly layout: Layout,
	) {}

	find(): MovedFolders {
		// Where a link starts matters only to one that is relative.
		const [links = "[]"] = this.manifest.db.values<string>(
			`SELECT json_group_array(json_array(target, start)) FROM (
				SELECT DISTINCT target, iif(target LIKE '.%', path, '') AS start
				FROM links INDEXED BY links_by_route CROSS JOIN files ON files.id = file
				WHERE route = 'astray' AND kind <> 'mention' AND role IN ('page', 'index', 'tasks')
			)`,
		);

		if (links === "[]") return new Map();

		if (this.#namesVersion !== this.manifest.namesVersion) this.#listFolders();
		if (links !== this.#last?.links) {
			this.#last = { links, moved: this.#weigh(JSON.parse(links) as [string, string][]) };
		}

		return this.#last.moved;
	}

	#listFolders(): void {
		const folders = new Set(this.manifest.files.all().map(({ path }) => folderOf(path)));

		this.#folders = [...folders].map((path) => ({ path, words: wordsOf(path) }));
		this.#namesVersion = this.manifest.namesVersion;
		this.#last = undefined;
	}

	#weigh(links: readonly (readonly [target: string, from: string])[]): MovedFolders {
		const sought = new Map<string, Set<string>>();

		for (const [target, from] of links) {
			const folder = writtenFolder(target, from);

			sought.set(folder, (sought.get(folder) ?? new Set<string>()).add(linkKey(target)));
		}

		return new Map(
			[...sought]
				.sort(([a], [b]) => compareText(a, b))
				.flatMap(([written, keys]) => {
					const real = this.#successorOf(written, keys);

					return real === undefined ? [] : [[written, real] as const];
				}),
		);
	}

	#successorOf(written: string, keys: ReadonlySet<string>): string | undefined {
		const holdings = this.#holdings(keys);
		const words = wordsOf(written);

		if (holdings.size === 0 || this.#exists(written)) return undefined;

		const [best, next] = this.#folders
			.map(({ path, words: own }): Rival => {
				return { folder: path, likeness: sharedEnd(words, own), holds: holdings.get(path) ?? 0 };
			})
			.filter(({ likeness, holds }) => likeness > 0 || holds > 0)
			.sort(byClaim);

		if (!best || (next && byClaim(best, next) === 0)) return undefined;

		const enough = Math.max(best.likeness > 0 ? 1 : 2, keys.size / 2);

		return best.holds >= enough ? best.folder : undefined;
	}

	#exists(written: string): boolean {
		return this.#folders.some(({ path }) => `/${fold(path)}`.endsWith(`/${written}`));
	}

	#holdings(keys: ReadonlySet<string>): Map<string, number> {
		const holdings = new Map<string, number>();

		for (const key of keys) {
			const paths = this.manifest.files.pathsWithKey(key);
			const folders = paths.filter((path) => this.layout.isReachable(path)).map(folderOf);

			for (const folder of folders) holdings.set(folder, (holdings.get(folder) ?? 0) + 1);
		}

		return holdings;
	}
}

function byClaim(a: Rival, b: Rival): number {
	return b.likeness - a.likeness || b.holds - a.holds;
}

function writtenFolder(target: string, from: string): string {
	return fold(folderOf(writtenPath(target, from)));
}

function wordsOf(folder: string): string[] {
	return fold(folder).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
	let shared = 0;

	while (shared < a.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;

	return shared;
}
