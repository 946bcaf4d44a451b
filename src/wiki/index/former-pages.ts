import type { Mention } from "../../markdown/index-note/mentions";
import { decodeText, encodeText } from "../../markdown/text";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";
import type { IndexNote } from "./index-note";
import type { Page } from "./pages";

const CACHE_KEY = "index-pages-1";
const HASH_LENGTH = 16;

type Remembered = readonly [path: string, hash: string, title: string];

/** A page that this device has seen, and that is no longer at its path. */
export interface FormerPage {
	readonly path: string;
	/** The start of its hash. Undefined, as its title is, if no index was updated while it was there. */
	readonly hash?: string;
	readonly title?: string;
}

/**
 * What the pages were when an index was last updated, kept in the device's cache. It tells a page
 * that was renamed by hand from one that was deleted, and both from one that was never written.
 * Losing it only leaves a broken link for lint to report, so no failure leaves this class.
 */
export class FormerPages {
	readonly #sought = new Set<string>();
	#remembered: Map<string, Remembered> | undefined;
	#goneByKey: Map<string, string[]> | undefined;

	private constructor(
		private readonly wiki: Wiki,
		private readonly stored: string,
	) {}

	static async load(wiki: Wiki): Promise<FormerPages> {
		const [bytes] = await wiki.host.cache.get([CACHE_KEY]).catch(() => []);

		return new FormerPages(wiki, bytes ? decodeText(bytes).text : "[]");
	}

	/** The page that a broken link used to lead to. */
	behind({ target }: Mention, index: IndexNote): FormerPage | undefined {
		const gone = this.#gone().get(linkKey(target)) ?? [];
		const path =
			resolveLink(target, index.path, gone) ??
			resolveLink(index.pages.unprefixed(target), index.path, gone);

		if (path === undefined) return undefined;

		const [, hash, title] = this.#all().get(path) ?? [];

		this.#sought.add(path);

		return { path, hash, title };
	}

	/** Forgets the pages that are gone, but for those that a link still names. */
	replaceWith(pages: readonly Page[]): Promise<void> {
		const sought = [...this.#sought].map((path) => this.#all().get(path));

		return this.#save([...sought.filter((each) => each !== undefined), ...pages.map(remember)]);
	}

	add(page: Page): Promise<void> {
		return this.#save([...this.#all().set(page.path, remember(page)).values()]);
	}

	async #save(pages: readonly Remembered[]): Promise<void> {
		const text = JSON.stringify(pages);

		if (text === this.stored) return;

		await this.wiki.host.cache.put(new Map([[CACHE_KEY, encodeText(text)]])).catch(() => undefined);
	}

	#all(): Map<string, Remembered> {
		try {
			this.#remembered ??= new Map(
				(JSON.parse(this.stored) as Remembered[]).map((each) => [each[0], each]),
			);
		} catch {
			this.#remembered = new Map();
		}

		return this.#remembered;
	}

	#gone(): Map<string, string[]> {
		if (this.#goneByKey) return this.#goneByKey;

		const { manifest, layout } = this.wiki;
		const removed = manifest.db.values<string>("SELECT path FROM removed_files");

		const gone = [...new Set([...this.#all().keys(), ...removed])].filter(
			(path) => !manifest.files.get(path) && layout.roleOf(path) === "page",
		);

		return (this.#goneByKey = groupBy(gone, fileKey));
	}
}

export function shortHash({ hash }: Page): string {
	return hash?.slice(0, HASH_LENGTH) ?? "";
}

function remember(page: Page): Remembered {
	return [page.path, shortHash(page), page.title];
}
