import type { MarkdownIt, StateInline } from "markdown-it";
import { scanInline, type InlineItem } from "../../../markdown/inline-scanner";
import { tagUrl } from "../urls";
import { oncePerText } from "./spans";

/** The engine's scanner finds them, so the viewer and lint see the same links and tags. */
const itemsByStart = oncePerText(
	(text) => new Map(scanInline(text).map((item) => [item.start, item])),
);

/** Gives the tokens of a Markdown link or image, with the target in `meta` for `links` to follow. */
export function wikilinks(markdown: MarkdownIt): void {
	markdown.inline.ruler.before("link", "wikilink", (state, silent) => {
		const item = itemAt(state);
		if (!item || item.kind === "tag" || !state.src.endsWith("]]", item.end)) return false;

		if (!silent) pushWikilink(state, item);
		state.pos = item.end;

		return true;
	});
}

export function inlineTags(markdown: MarkdownIt): void {
	markdown.inline.ruler.push("tag", (state, silent) => {
		const item = itemAt(state);
		if (item?.kind !== "tag" || state.linkLevel > 0) return false;

		if (!silent) {
			state.push("tag_open", "a", 1).attrs = [
				["class", "tag"],
				["href", tagUrl(item.value)],
			];
			state.push("text", "", 0).content = `#${item.value}`;
			state.push("tag_close", "a", -1);
		}

		state.pos = item.end;

		return true;
	});
}

function itemAt(state: StateInline): InlineItem | undefined {
	const item = itemsByStart(state).get(state.pos);

	return item && item.end <= state.posMax ? item : undefined;
}

function pushWikilink(state: StateInline, { kind, value: link, start, end }: InlineItem): void {
	const [, ...afterPipe] = state.src.slice(start, end - "]]".length).split("|");
	const label = afterPipe.join("|").trim();

	if (kind === "embed") {
		Object.assign(state.push("image", "img", 0), { meta: { link }, content: label, children: [] });
	} else {
		state.push("link_open", "a", 1).meta = { link };
		state.push("text", "", 0).content = label || readableLink(link);
		state.push("link_close", "a", -1);
	}
}

/** "Basil › Revision" for `Basil#Revision`. */
export function readableLink(link: string): string {
	return link.split("#").filter(Boolean).join(" › ") || link;
}
