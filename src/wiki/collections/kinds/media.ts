import type { StoredItem } from "../../../manifest/items";
import { linkTo } from "../../../markdown/escape";
import type { Collection, Listing } from "../collection";
import { distinct } from "../distinct";
import { linkedText, via, webLink } from "../markup";
import { signsOfTitle } from "../titles";

export const media: Collection = {
	name: "Media",
	title: "Media",
	reads: { kinds: ["note", "media:", "film:", "movie:", "podcast:", "video:"], feed: "media" },
	whenEmpty: "_No media notes captured yet._",
	countLine: ({ length }) => `${length} media note(s).`,

	list(items) {
		const notes = items.filter(({ kind }) => kind === "note");
		const captured = items.filter(({ kind }) => kind !== "note");

		return [...notes.map(ofNote), ...distinct(captured, ({ text }) => text).map(ofCapture)];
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
