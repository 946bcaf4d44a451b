import markdownIt, { type Token } from "markdown-it";
import highlights from "markdown-it-mark";
import { Html } from "../html";
import { blockIds } from "./block-ids";
import { callouts } from "./callouts";
import { inlineComments, withoutBlockComments } from "./comments";
import type { LinkResolver, RenderContext } from "./context";
import { footnotes } from "./footnotes";
import { headingIds, outlineOf, type OutlineItem } from "./headings";
import { links } from "./links";
import { maths } from "./maths";
import { tables } from "./tables";
import { taskLists } from "./task-lists";
import { inlineTags, wikilinks } from "./wikilinks";

/** The opening tag, the text and the closing tag. */
const HEADING_TOKENS = 3;

export interface RenderedBody {
	/** A first-level heading that the note starts with. It is left out of the body and the outline. */
	readonly opening: (OutlineItem & { readonly content: Html }) | undefined;
	readonly body: Html;
	readonly outline: readonly OutlineItem[];
}

/** With `html` off, markup in a note is only ever text. Obsidian keeps single line breaks too. */
const forBodies = markdownIt({ html: false, linkify: true, breaks: true })
	.use(footnotes)
	.use(highlights)
	.use(inlineComments)
	.use(maths)
	.use(wikilinks)
	.use(inlineTags)
	.use(links)
	.use(tables)
	.use(headingIds)
	.use(callouts)
	.use(taskLists)
	.use(blockIds);

const forValues = markdownIt("zero", { linkify: true })
	.enable(["link", "linkify"])
	.use(wikilinks)
	.use(links);

/** @param text A note without its frontmatter. */
export function renderBody(text: string, resolver: LinkResolver): RenderedBody {
	const context: RenderContext = { resolver };
	const tokens = forBodies.parse(withoutBlockComments(text), context);
	const heading = tokens[0]?.tag === "h1" ? tokens.splice(0, HEADING_TOKENS) : [];
	const [opening] = outlineOf(heading);

	const render = (some: Token[]): Html =>
		new Html(forBodies.renderer.render(some, forBodies.options, context));

	return {
		opening: opening && { ...opening, content: render(heading.slice(1, -1)) },
		body: render(tokens),
		outline: outlineOf(tokens),
	};
}

/** A property's value, in which only links mean anything. */
export function renderValue(text: string, resolver: LinkResolver): Html {
	return new Html(forValues.renderInline(text, { resolver } satisfies RenderContext));
}
