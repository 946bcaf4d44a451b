import { inlineText } from "../../../markdown/escape";
import { stemOf } from "../../../vault/paths";
import type { Collection } from "../collection";
import { via, webLink } from "../markup";

export const bookmarks: Collection = {
	name: "Bookmarks",
	title: "Bookmarks",
	reads: { kinds: ["link"], feed: "bookmarks" },
	whenEmpty: "_No bookmarks captured yet._",

	countLine(listings) {
		const files = new Set(listings.map(({ path }) => path));

		return `${listings.length} bookmarks across ${files.size} source file(s).`;
	},

	list(items) {
		const listed = new Set<string>();

		return items.flatMap((item) => {
			const { path, url, text: label, detail } = item;
			const remark = detail && ` — ${inlineText(detail)}`;

			// Within a file, an address is listed again only for something new that is said of it.
			if (listed.has(`${path}\n${url}${remark}`)) return [];

			listed.add(`${path}\n${url}`).add(`${path}\n${url}${remark}`);

			return {
				markdown: `- ${webLink(url, label)}${remark} ${via(item)}`,
				path,
				group: stemOf(path),
				signs: { url },
			};
		});
	},
};
