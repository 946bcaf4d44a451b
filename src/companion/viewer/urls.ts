/** Every address that a page links to. `routes.ts` reads them back. */

import type { SearchScope } from "../../operations/hit-text";

export const NOTE_PREFIX = "/note/";
export const FILE_PREFIX = "/file/";

type Parameters = Readonly<Record<string, string | number | undefined>>;

export interface Search {
	readonly query: string;
	readonly scope: SearchScope;
}

export function noteUrl(path: string, anchor = ""): string {
	return NOTE_PREFIX + encodePath(path) + (anchor && `#${encodeURIComponent(anchor)}`);
}

/** The file's own bytes. */
export function fileUrl(path: string): string {
	return FILE_PREFIX + encodePath(path);
}

export function tagUrl(tag: string): string {
	return withParameters("/pages", { tag });
}

export function backlinksUrl(path: string): string {
	return withParameters("/pages", { links_to: path });
}

export function searchUrl({ query, scope }: Search): string {
	return withParameters("/search", { q: query, scope });
}

/** Where a broken link leads. */
export function missingUrl(name: string): string {
	return withParameters("/missing", { name });
}

/** Sets these parameters, and keeps the address's others. */
export function withParameters(url: string, parameters: Parameters): string {
	const [path, query] = url.split("?");
	const search = new URLSearchParams(query);

	for (const [name, value] of Object.entries(parameters)) {
		if (value !== undefined) search.set(name, String(value));
	}

	return `${path}?${search.toString()}`;
}

function encodePath(path: string): string {
	return path.split("/").map(encodeURIComponent).join("/");
}
