import type { Collection } from "./collection";
import { bookmarks } from "./kinds/bookmarks";
import { books } from "./kinds/books";
import { ideas } from "./kinds/ideas";
import { media } from "./kinds/media";
import { projects } from "./kinds/projects";
import { quotes } from "./kinds/quotes";
import { readingList } from "./kinds/reading-list";

/** In the order in which they are reported. */
export const COLLECTIONS: readonly Collection[] = [
	quotes,
	bookmarks,
	books,
	readingList,
	media,
	ideas,
	projects,
];

/** By its name or its title, in any case. */
export function collectionNamed(given: string): Collection | undefined {
	const keyOf = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");

	return COLLECTIONS.find(({ name, title }) => [name, title].map(keyOf).includes(keyOf(given)));
}
