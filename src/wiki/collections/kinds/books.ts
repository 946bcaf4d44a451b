import type { StoredItem } from "../../../manifest/items";
import { inlineText } from "../../../markdown/escape";
import { compareText } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import type { Collection } from "../collection";
import { sameTextKey } from "../distinct";
import { linkedText, originLink, via } from "../markup";
import { bareTitle, bookOf, signsOfTitle } from "../titles";

const QUOTED_CHARACTERS = 80;

interface Book {
	readonly title: string;
	readonly path: string;
	readonly lines: Set<string>;
}

export const books: Collection = {
	name: "Books",
	title: "Books",
	reads: { kinds: ["quote", "book:"], feed: "quotes" },
	whenEmpty: "_No books referenced yet._",
	countLine: ({ length }) => `${length} distinct book(s) referenced.`,

	list(items) {
		const byTitle = new Map<string, Book>();

		for (const item of items) {
			const title = item.kind === "quote" ? bookOf(item.detail) : bareTitle(item.text);
			if (!title) continue;

			const book = byTitle.get(sameTextKey(title)) ?? { title, path: item.path, lines: new Set() };

			byTitle.set(sameTextKey(title), book);
			book.lines.add(lineFor(item));
		}

		return [...byTitle]
			.sort(([a], [b]) => compareText(a, b))
			.map(([, { title, path, lines }]) => ({
				markdown: `## ${linkedText(title)}\n\n${[...lines].join("\n")}`,
				path,
				signs: signsOfTitle(title),
			}));
	},
};

function lineFor(item: StoredItem): string {
	return item.kind === "quote"
		? `- quote: "${inlineText(clip(item.text, QUOTED_CHARACTERS))}" ${via(item)}`
		: `- noted in ${originLink(item)}`;
}
