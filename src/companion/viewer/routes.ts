import { unescape } from "node:querystring";
import { SEARCH_SCOPES } from "../../operations/hit-text";
import { SparksError, type ErrorCode } from "../../vault/errors";
import { attachment, type Attachment } from "./data/attachment";
import { brokenLinks, missingName } from "./data/broken-links";
import { pageList, recentList, sourceList } from "./data/lists";
import { note } from "./data/note";
import { overview } from "./data/overview";
import type { Read } from "./data/reading";
import { findings } from "./data/search";
import { groupList, tagList } from "./data/tallies";
import { brokenLinksView } from "./pages/broken-links";
import type { View } from "./pages/frame";
import { homeView } from "./pages/home";
import { groupsView, pagesView, recentView, sourcesView, tagsView } from "./pages/lists";
import { noteView } from "./pages/note";
import { notFoundView } from "./pages/problems";
import { hintView, searchView } from "./pages/search";
import { FILE_PREFIX, NOTE_PREFIX } from "./urls";

interface Visit {
	readonly read: Read;
	readonly query: Readonly<Record<string, string | undefined>>;
	/** Which page of a long list, from 1. */
	readonly page: number;
}

/** What is out of reach gets the same answer as what does not exist. */
const AS_IF_MISSING: readonly ErrorCode[] = ["not_found", "forbidden", "invalid_input"];

/** A new page is a line here, and one in the header's `SECTIONS` if it belongs there. */
const ROUTES: Readonly<Record<string, (visit: Visit) => Promise<View>>> = {
	"/": async ({ read }) => homeView(await read(overview, {})),
	"/recent": async ({ read, page }) => recentView(await read(recentList, { page })),
	"/types": async ({ read, page }) => groupsView(await read(groupList, { page })),
	"/tags": async ({ read, page }) => tagsView(await read(tagList, { page })),
	"/sources": async ({ read, page }) => sourcesView(await read(sourceList, { page })),
	"/broken": async ({ read, page }) => brokenLinksView(await read(brokenLinks, { page })),
	"/search": searchResults,
	"/missing": ({ read, query, page }) => notFound(read, query.name ?? "", page),

	"/pages": async ({ read, page, query: { type, folder, tag, links_to } }) => {
		const filter = { type, folder, tag, links_to };

		return pagesView(filter, await read(pageList, { ...filter, page }));
	},
};

/** @param target A request's path and query, as they were sent. */
export async function route(target: string, read: Read): Promise<View | Attachment> {
	const [encoded = "", ...search] = target.split("?");
	const path = unescape(encoded);
	const query = Object.fromEntries(new URLSearchParams(search.join("?")));
	const page = /^[1-9]\d{0,8}$/.test(query.page ?? "") ? Number(query.page) : 1;

	const prefix = [NOTE_PREFIX, FILE_PREFIX].find((each) => path.startsWith(each)) ?? "/";
	const name = path.slice(prefix.length);

	try {
		if (prefix === NOTE_PREFIX) return noteView(await read(note, { path: name }));
		if (prefix === FILE_PREFIX) return await read(attachment, { path: name });

		return await (ROUTES[`/${name}`]?.({ read, query, page }) ?? notFound(read, name));
	} catch (error) {
		if (error instanceof SparksError && AS_IF_MISSING.includes(error.code)) {
			return notFound(read, query.links_to ?? name);
		}

		throw error;
	}
}

async function searchResults({ read, query: { q = "", scope }, page }: Visit): Promise<View> {
	const search = {
		query: q.trim(),
		scope: SEARCH_SCOPES.find((each) => each === scope) ?? "pages",
	};

	if (!search.query)
		return hintView(search, "Type a few words, or a whole question, in the box above.");

	try {
		return searchView(search, await read(findings, { ...search, page }));
	} catch (error) {
		if (!(error instanceof SparksError) || error.code !== "too_large") throw error;

		return { ...hintView(search, error.message), status: 400 };
	}
}

async function notFound(read: Read, name: string, page = 1): Promise<View> {
	return notFoundView(await read(missingName, { name, page }));
}
