import * as z from "zod";

export const PAGED = { page: z.int().min(1) };

/** One numbered page of a list. People jump about in a list, which a cursor would not let them do. */
export interface Slice<Item> {
	readonly items: readonly Item[];
	readonly total: number;
	readonly page: number;
	readonly pages: number;
}

/** A page past the end gives the last one, since a list may shrink while it is being read. */
export function sliceOf<Item>(all: readonly Item[], wanted: number, size = 100): Slice<Item> {
	const pages = Math.max(1, Math.ceil(all.length / size));
	const page = Math.min(wanted, pages);

	return { items: all.slice((page - 1) * size, page * size), total: all.length, page, pages };
}
