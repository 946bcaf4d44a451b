import {
	isCollection,
	isMap,
	isPair,
	isScalar,
	type Pair,
	type ParsedNode,
	type YAMLMap,
} from "yaml";
import { parseForEditing, propertiesOf, readFrontmatter, splitFrontmatter } from "../frontmatter";
import type { Properties } from "../metadata";
import { type LineEnding, lineEndingOf } from "../text";
import { applySplices, type Extent, type Splice } from "./splice";

export type PropertyPair = Pair<ParsedNode, ParsedNode | null>;

/** Says why properties cannot be edited in place. The note is then to be left as it is. */
export class UneditableProperties extends Error {}

/** A note with its properties parsed. Every offset in the tree is an offset in the note. */
export class PropertyBlock {
	readonly properties: Properties;
	/** Undefined when the block is empty. */
	readonly map: YAMLMap.Parsed | undefined;
	readonly lineEnding: LineEnding;
	/** Where the closing fence starts. */
	readonly end: number;

	/** The note must have a block. */
	constructor(readonly text: string) {
		this.end = text.indexOf("\n") + 1 + (splitFrontmatter(text)?.yaml.length ?? 0);

		// To YAML the opening fence is the start of a document, so it can be left in.
		const source = text.slice(0, this.end);

		try {
			const document = parseForEditing(source);

			this.properties = propertiesOf(document);
			this.map = isMap(document.contents) ? document.contents : undefined;
			this.lineEnding = lineEndingOf(source);
		} catch {
			throw new UneditableProperties(whyInvalid(text));
		}
	}

	/** A note that has no block is given an empty one. */
	static of(text: string): PropertyBlock {
		const fence = `---${lineEndingOf(text)}`;

		return new PropertyBlock(splitFrontmatter(text) ? text : fence + fence + text);
	}

	get pairs(): readonly PropertyPair[] {
		return this.map?.items ?? [];
	}

	/** Obsidian takes `Title` and `title` for one property, so another case will do. */
	pairNamed(key: string): PropertyPair | undefined {
		return (
			this.pairs.find((pair) => keyOf(pair) === key) ??
			this.pairs.find((pair) => keyOf(pair).toLowerCase() === key.toLowerCase())
		);
	}

	/** Without the comments and blank lines that the parser counts as a node's own. */
	extentOf(node: ParsedNode | PropertyPair): Extent {
		if (isPair(node)) {
			const { key, value } = node;
			const end = value && !isBlank(value) ? this.extentOf(value).end : this.colonEnd(node);

			return { start: key.range[0], end };
		}

		const [start, end] = node.range;
		const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;

		if (last) return { start, end: this.extentOf(last).end };

		return { start, end: start + this.text.slice(start, end).trimEnd().length };
	}

	/** Just after the colon that follows a key. */
	colonEnd({ key, srcToken }: PropertyPair): number {
		const colon = srcToken?.sep?.find(({ type }) => type === "map-value-ind");

		return colon ? colon.offset + 1 : key.range[1];
	}

	/** The block after an edit, which is refused unless it reads back as was meant. */
	edited(splices: readonly Splice[], expected?: Properties): PropertyBlock {
		if (splices.length === 0) return this;

		const next = tryEditing(() => new PropertyBlock(applySplices(this.text, splices)));

		if (next && (!expected || isSameValue(next.properties, expected))) return next;

		throw new UneditableProperties(
			"The edit would spoil other properties, as when they share a YAML anchor or grow too large",
		);
	}
}

/** The result of an edit, or nothing if the properties cannot take it. */
export function tryEditing<T>(edit: () => T): T | undefined {
	try {
		return edit();
	} catch (error) {
		if (error instanceof UneditableProperties) return undefined;

		throw error;
	}
}

export function keyOf({ key }: PropertyPair): string {
	return String(isScalar(key) ? key.value : key);
}

/** Whether nothing at all is written after a key or a dash. */
export function isBlank(node: ParsedNode): boolean {
	return node.range[0] === node.range[1];
}

export function isSameValue(a: unknown, b: unknown): boolean {
	return JSON.stringify(a) === JSON.stringify(b);
}

function whyInvalid(text: string): string {
	const frontmatter = readFrontmatter(text);

	return frontmatter.state === "invalid"
		? `The properties are not valid YAML, on line ${frontmatter.line}: ${frontmatter.message}`
		: "The properties are not valid YAML";
}
