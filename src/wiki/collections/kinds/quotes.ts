import type { Collection } from "../collection";
import { distinct } from "../distinct";
import { linkedText, via } from "../markup";

export const quotes: Collection = {
	name: "Quotes",
	title: "Quotes",
	reads: { kinds: ["quote"], feed: "quotes" },
	whenEmpty: "_No quotes captured yet._",
	countLine: ({ length }) => `${length} quotes captured.`,

	list(items) {
		return distinct(items, ({ text, detail }) => `${text} — ${detail}`).map((item) => {
			const lines = item.text.split("\n").map((line) => `> ${linkedText(line)}`.trimEnd());
			const attribution = `— ${linkedText(item.detail) || "(no attribution)"} ${via(item)}`;

			return {
				markdown: [...lines, attribution].join("\n"),
				path: item.path,
				signs: { names: [item.text] },
			};
		});
	},
};
