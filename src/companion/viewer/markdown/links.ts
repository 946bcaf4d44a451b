import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { markdownTarget } from "../../../markdown/link-targets";
import { nameOf } from "../../../vault/paths";
import { isImage } from "../media-types";
import { fileUrl } from "../urls";
import type { Destination, RenderContext } from "./context";
import { readableLink } from "./wikilinks";

/** All else is refused: `javascript:`, `file:`, and any scheme that would start a program. */
const WEB_ADDRESS = /^(?:https?:\/\/|mailto:|\/\/)/i;
const INLINE_IMAGE = /^data:image\/(?:avif|gif|jpeg|png|webp)[;,]/i;

/** Obsidian's `![[chart.png|300]]` and `![A chart|300x200](chart.png)`. */
const IMAGE_WIDTH = /(?:^|\|) ?(\d{1,5})(?:x\d{1,5})?$/;

/** What is said of a link that does not simply work. */
export const LINK_HINTS: Partial<Record<Destination["kind"], string>> = {
	broken: "Nothing in the vault has this name",
	outside: "This is outside the wiki, so it is not shown here",
	refused: "The viewer does not follow this kind of link",
};

/** Decides where every link and image leads. No address from a note reaches the page another way. */
export function links(markdown: MarkdownIt): void {
	// Every link is parsed, and as it was written, so that it can be judged here.
	markdown.validateLink = () => true;
	markdown.normalizeLink = (url) => url;
	// "index.md" is a note, not a host in Moldova.
	markdown.linkify.set({ fuzzyLink: false });

	markdown.core.ruler.push("destinations", (state) => {
		for (const block of state.tokens) block.children &&= directed(state, block.children);
	});
}

function directed(state: StateCore, tokens: readonly Token[]): Token[] {
	const openLinks: Token[] = [];

	return tokens.flatMap((token) => {
		if (token.type === "image") return embedded(state, token, openLinks.length > 0);
		if (token.type === "link_open") openLinks.push(pointAt(token, destinationOf(state, token)));
		if (token.type === "link_close") token.tag = openLinks.pop()?.tag ?? token.tag;

		return token;
	});
}

function destinationOf({ env }: StateCore, token: Token): Destination {
	const address = addressOf(token);
	const link = linkOf(token);

	if (link !== undefined) return (env as RenderContext).resolver.ofLink(link);

	return WEB_ADDRESS.test(address) ? { kind: "web", url: address } : { kind: "refused" };
}

function addressOf(token: Token): string {
	return String(token.attrGet("href") ?? token.attrGet("src") ?? "");
}

/** Undefined when it leads out of the vault. */
function linkOf(token: Token): string | undefined {
	return (token.meta?.link as string | undefined) ?? markdownTarget(addressOf(token));
}

function pointAt(opener: Token, destination: Destination, canLink = true): Token {
	const title = LINK_HINTS[destination.kind] ?? opener.attrGet("title");

	opener.attrs = [["class", destination.kind]];
	if (title) opener.attrSet("title", title);

	if (canLink && "url" in destination) opener.attrSet("href", destination.url);
	else opener.tag = "span";

	return opener;
}

/** Only an image in the vault is shown. A note, or an image on the web, becomes a link to it. */
function embedded(state: StateCore, image: Token, isInLink: boolean): Token[] {
	const address = addressOf(image);
	const destination = destinationOf(state, image);
	const size = IMAGE_WIDTH.exec(image.content);
	const label = image.content.slice(0, size?.index).trim();
	const isLocal = destination.kind === "file" && isImage(destination.path);

	if (isLocal || INLINE_IMAGE.test(address)) {
		const picture = new state.Token("picture", "img", 0);

		picture.attrSet("src", isLocal ? fileUrl(destination.path) : address);
		picture.attrSet("alt", label || (isLocal ? nameOf(destination.path) : ""));
		if (size?.[1]) picture.attrSet("width", size[1]);

		return [picture];
	}

	const opener = pointAt(new state.Token("embed_open", "a", 1), destination, !isInLink);
	const text = new state.Token("text", "", 0);

	opener.attrJoin("class", "embed");
	text.content =
		destination.kind === "web"
			? remoteImageLabel(label, address)
			: label || readableLink(linkOf(image) ?? "Image");

	return [opener, text, new state.Token("embed_close", opener.tag, -1)];
}

function remoteImageLabel(label: string, address: string): string {
	const base = "https://unknown";
	const host = URL.canParse(address, base) ? new URL(address, base).hostname : "";

	return `Image on ${host || "the web"}${label && `: ${label}`}`;
}
