import type { CachedMetadata, Loc, Pos, ReferenceCache } from "obsidian";
import type { BodyLink, NoteMetadata, Span } from "../../markdown/metadata";

/** Turns one of the cache's positions into offsets in our text. */
export type SpanOf = (position: Pos) => Span;

/** It is not documented whether the cache's offsets count `\r`. Lines and columns hold either way. */
export function spansIn(text: string): SpanOf {
	const lineStarts = text.includes("\r")
		? [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
		: undefined;

	const offsetOf = ({ line, col, offset }: Loc): number =>
		lineStarts ? (lineStarts[line] ?? Infinity) + col : offset;

	return ({ start, end }) => ({ line: start.line + 1, start: offsetOf(start), end: offsetOf(end) });
}

/** The cache in the engine's terms. */
export function toNoteMetadata(cache: CachedMetadata, spanOf: SpanOf): NoteMetadata {
	const bodyLinks = (references: ReferenceCache[] | undefined, embed: boolean): BodyLink[] =>
		(references ?? []).map(({ link, original, position }) => {
			const { line, start, end } = spanOf(position);

			return { link, original, embed, line, start, end };
		});

	return {
		properties: cache.frontmatter,
		propertyLinks: (cache.frontmatterLinks ?? []).map(({ key, link, original }) => ({
			key,
			link,
			original,
		})),
		links: [...bodyLinks(cache.links, false), ...bodyLinks(cache.embeds, true)].sort(
			(a, b) => a.start - b.start,
		),
		headings: (cache.headings ?? []).map(({ heading, level, position }) => {
			const { line, start, end } = spanOf(position);

			return { text: heading, level, line, start, end };
		}),
		blocks: Object.values(cache.blocks ?? {}).map(({ id, position }) => ({
			id,
			line: spanOf(position).line,
		})),
		tags: (cache.tags ?? []).map(({ tag, position }) => ({
			tag: tag.slice(1),
			line: spanOf(position).line,
		})),
	};
}
