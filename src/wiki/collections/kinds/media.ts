import { readItems, type StoredItem } from "../../../manifest/items";
import { linkTo } from "../../../markdown/escape";
import type { Collection, Listing } from "../collection";
import { distinct } from "../distinct";
import { linkedText, via, webLink } from "../markup";
import { signsOfTitle } from "../titles";

const LABELS = ["media:", "film:", "movie:", "podcast:", "video:"] as const;

export const media: Collection = {
	name: "Media",
	title: "Media",
	feed: "media",
	whenEmpty: "_No media notes captured yet._",
	countLine: ({ length }) => `${length} media note(s).`,

	list(db) {
		return [
			...readItems(db, ["note"], this.feed).map(ofNote),
			...distinct(readItems(db, LABELS), ({ text }) => text).map(ofCapture),
		];
	},
};

function ofNote({ path, text: title, url }: StoredItem): Listing {
	return {
		markdown: `- ${linkTo(path, { label: title })}${url && ` — ${webLink(url, "link")}`}`,
		path,
		signs: { names: [title], url, file: path },
	};
}

function ofCapture(item: StoredItem): Listing {
	return {
		markdown: `- ${linkedText(item.text)} ${via(item)}`,
		path: item.path,
		signs: signsOfTitle(item.text),
	};
}
