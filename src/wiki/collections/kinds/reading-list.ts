import type { Collection } from "../collection";
import { distinct } from "../distinct";
import { linkedText, via } from "../markup";
import { signsOfTitle } from "../titles";

export const readingList: Collection = {
	name: "ReadingList",
	title: "Reading List",
	reads: { kinds: ["toread:"] },
	whenEmpty: "_No to-read items captured yet._",
	countLine: ({ length }) => `${length} item(s) in queue.`,

	list: (items) =>
		distinct(items, ({ text }) => text).map((item) => ({
			markdown: `- ${linkedText(item.text)} ${via(item)}`,
			path: item.path,
			signs: signsOfTitle(item.text),
		})),
};
