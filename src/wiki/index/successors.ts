import { labelOf, type Mention } from "../../markdown/index-note/mentions";
import { isSourceRole } from "../../vault/layout";
import { fold, nameOf } from "../../vault/paths";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";
import { shortHash, type FormerPages } from "./former-pages";
import type { IndexNote } from "./index-note";
import type { Page, Pages } from "./pages";

export interface Successor {
	readonly page: Page;
	/** The link gives a title or an alias, and never was the name of a file. */
	readonly byTitle: boolean;
}

/** Finds the page that a broken link in an index means. Where two could be meant, it finds none. */
export class Successors {
	/** A page that has its own line did not come from another one. */
	readonly #catalogued: ReadonlySet<Page>;
	readonly #byHash: Map<string, Page[]>;
	readonly #byName: Map<string, Page[]>;

	constructor(
		private readonly wiki: Wiki,
		private readonly former: FormerPages,
		pages: Pages,
		indexes: readonly IndexNote[],
	) {
		this.#catalogued = new Set(indexes.flatMap((index) => index.catalogue.map(({ page }) => page)));
		this.#byHash = groupBy(pages.all(), shortHash);
		this.#byName = pagesByName(wiki, pages);
	}

	of(index: IndexNote, link: Mention): Successor | undefined {
		const { target } = link;
		if (isSourceRole(this.wiki.layout.roleOf(target.replace(/^(?:\.{0,2}\/)+/, ""))))
			return undefined;

		const former = this.former.behind(link, index);
		const namesakes = index.pages.namesakes(target).flatMap((path) => index.pages.get(path) ?? []);

		const moved =
			this.#onlyNew(former?.hash ? this.#byHash.get(former.hash) : []) ??
			this.#onlyNew(namesakes) ??
			this.#onlyNew(namesakes.filter(({ path }) => endsAlike(path, target))) ??
			this.#onlyNew(this.#called(former?.title));

		if (moved) return { page: moved, byTitle: false };

		const called = this.#called(target);
		const page =
			only(called) ??
			this.#onlyNew(called) ??
			this.#onlyNew(this.#called(nameOf(target))) ??
			this.#onlyNew(this.#called(labelOf(link)));

		return page && { page, byTitle: !former && called.includes(page) };
	}

	#called(name: string | undefined): Page[] {
		return (name && this.#byName.get(looseName(name))) || [];
	}

	#onlyNew(pages: readonly Page[] = []): Page | undefined {
		return only(pages.filter((page) => !this.#catalogued.has(page)));
	}
}

/** The form in which `ada-lovelace.md` equals `Ada Lovelace`. `C++` stays apart from `C`. */
export function looseName(name: string): string {
	return fold(name)
		.replace(/\.md$/, "")
		.replace(/[\s_-]+/g, " ")
		.trim();
}

/** By file name, title and alias. */
function pagesByName({ manifest }: Wiki, pages: Pages): Map<string, Page[]> {
	const aliases = manifest.db.rows<{ path: string; name: string }>(
		"SELECT path, alias AS name FROM aliases CROSS JOIN files ON files.id = aliases.file",
	);

	const names = pages.all().flatMap(({ path, title }) => [
		{ path, name: nameOf(path) },
		{ path, name: title },
	]);

	return new Map(
		[...groupBy([...names, ...aliases], ({ name }) => looseName(name))].map(([name, claims]) => [
			name,
			[...new Set(claims.flatMap(({ path }) => pages.get(path) ?? []))],
		]),
	);
}

/** Whether the page is still in a folder of the name that the link gives. */
function endsAlike(path: string, target: string): boolean {
	return fold(path.split("/").at(-2) ?? "") === fold(target.split("/").at(-2) ?? "");
}

function only(pages: readonly Page[]): Page | undefined {
	return pages.length === 1 ? pages[0] : undefined;
}
