import type { ContentChange } from "../../manifest/baselines";
import type { Manifest } from "../../manifest/manifest";
import { fileKey, linkKey } from "../../vault/link-resolver";
import { foldersAbove } from "../../vault/paths";
import { isSummary } from "./summaries";

/**
 * - `name`: any file or folder with this `fileKey`;
 * - `summary`: a page with this `fileKey`, should it become a summary;
 * - `url`: a source that came from this address, or from one below it.
 */
export type Dependency = `${"name" | "summary" | "url"} ${string}`;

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

		for (const { path, after } of this.#pages.size > 0 ? changes : []) {
			this.touch(`name ${fileKey(path)}`);
			for (const folder of foldersAbove(path)) this.touch(`name ${linkKey(folder)}`);

			if (after && isSummary(db, after)) this.touch(`summary ${fileKey(path)}`);
			if (after?.role !== "source") continue;

			for (const key of db.values<string>("SELECT url_key FROM urls WHERE file = ?", after.id)) {
				for (const address of [key, ...foldersAbove(key)]) this.touch(`url ${address}`);
			}
		}
	}
}
