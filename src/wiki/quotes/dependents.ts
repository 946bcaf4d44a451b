import type { ContentChange } from "../../manifest/baselines";
import type { Manifest } from "../../manifest/manifest";
import { fileKey } from "../../vault/link-resolver";
import { foldersAbove } from "../../vault/paths";
import { isSummary } from "./summaries";

/**
 * What a verdict can rest on. The first three are followed by a `fileKey`.
 * - `name`: the files of that name, and their text;
 * - `link`: which files have that name;
 * - `summary`: that too, and whether a page among them is a summary;
 * - `folder`: the files in it, and their text;
 * - `url`: the sources that came from that address, or from one below it.
 */
export type Dependency = `${"name" | "link" | "summary" | "folder" | "url"} ${string}`;

/**
 * Which pages' verdicts rest on what. They reach further than a page's neighbours: through a summary
 * to its source, and to sources that share only a name or an address.
 */
export class Dependents {
	readonly #pages = new Map<Dependency, Set<number>>();

	constructor(private readonly manifest: Manifest) {}

	add(page: number, dependency: Dependency): void {
		this.#pages.set(dependency, (this.#pages.get(dependency) ?? new Set()).add(page));
	}

	/** Has lint look at those pages again, which adds them anew. */
	touch(dependency: Dependency): void {
		for (const page of this.#pages.get(dependency) ?? []) this.manifest.touch(page);

		this.#pages.delete(dependency);
	}

	follow(changes: readonly ContentChange[]): void {
		const { db } = this.manifest;

		for (const { path, before, after } of this.#pages.size > 0 ? changes : []) {
			const cameOrWent = !before || !after;

			this.touch(`name ${fileKey(path)}`);
			for (const folder of foldersAbove(path)) this.touch(`folder ${folder}`);

			if (cameOrWent) this.touch(`link ${fileKey(path)}`);
			if (cameOrWent || isSummary(db, after)) this.touch(`summary ${fileKey(path)}`);
			if (after?.role !== "source") continue;

			for (const key of db.values<string>("SELECT url_key FROM urls WHERE file = ?", after.id)) {
				for (const address of [key, ...foldersAbove(key)]) this.touch(`url ${address}`);
			}
		}
	}
}
