/**
 * What a note says about itself, in the terms of Obsidian's metadata cache, so that either that
 * cache or our own parser can supply it.
 *
 * Lines count from 1. Offsets count UTF-16 units in the text without its byte order mark, and a
 * range's end is exclusive.
 */

export interface Span {
	readonly line: number;
	readonly start: number;
	readonly end: number;
}

/** A wikilink, a Markdown link or an embed that points into the vault. */
export interface BodyLink extends Span {
	/** The target as Obsidian records it: percent-decoded, and still holding any `#subpath`. */
	readonly link: string;
	/** The exact text between `start` and `end`. */
	readonly original: string;
	readonly embed: boolean;
}

export interface PropertyLink {
	/** Where the value sits, such as `related.0`. */
	readonly key: string;
	readonly link: string;
	readonly original: string;
}

export interface Heading extends Span {
	/** Raw Markdown, without the leading hashes. */
	readonly text: string;
	readonly level: number;
}

export interface BlockId {
	readonly id: string;
	readonly line: number;
}

export interface InlineTag {
	/** Without the `#`. */
	readonly tag: string;
	readonly line: number;
}

export type Properties = Readonly<Record<string, unknown>>;

export interface NoteMetadata {
	/** Undefined when the frontmatter is missing, empty or broken. */
	readonly properties: Properties | undefined;
	readonly propertyLinks: readonly PropertyLink[];
	/** Links and embeds, in order of position. */
	readonly links: readonly BodyLink[];
	readonly headings: readonly Heading[];
	readonly blocks: readonly BlockId[];
	readonly tags: readonly InlineTag[];
}
