import { splitLink } from "../../vault/link-resolver";
import type { Wiki } from "../wiki";
import type { Verdict } from "./verdict";
import { readWaitingSources } from "./waiting-sources";

/** The verdict on each quotation of a page, in order. */
export async function quotesOfPage(wiki: Wiki, path: string): Promise<readonly Verdict[]> {
	const { manifest, quotes, tracker } = wiki;
	const id = manifest.files.get(path)?.id ?? 0;

	if (manifest.db.values("SELECT 1 FROM quotations WHERE file = ? LIMIT 1", id).length === 0)
		return [];

	await readWaitingSources(wiki, id);

	return tracker.whileSteady(async () => {
		const page = manifest.files.get(path);

		return page ? quotes.verdictsOn(page) : [];
	});
}

/** Every quotation that was found in a source or is held against it, by page and line. */
export async function quotesOfSource(
	wiki: Wiki,
	source: string,
): Promise<(Verdict & { path: string })[]> {
	const { manifest, quotes, tracker } = wiki;

	await readWaitingSources(wiki);

	return tracker.whileSteady(async () => {
		const found: (Verdict & { path: string })[] = [];

		const pages = manifest.db
			.values<string>(
				"SELECT path FROM files WHERE id IN (SELECT file FROM quotations) ORDER BY path",
			)
			.flatMap((path) => manifest.files.get(path) ?? []);

		for (const page of pages) {
			for (const verdict of await quotes.verdictsOn(page)) {
				const names = [verdict.source, splitLink(verdict.source ?? "").path];

				if (names.includes(source)) found.push({ ...verdict, path: page.path });
			}
		}

		return found;
	});
}
