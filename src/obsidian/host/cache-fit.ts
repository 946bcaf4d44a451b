// Obsidian does not say which text a note's cache was made from. These look for a sign that it was
// another. A false alarm only costs a parse, so each errs on that side.
import type { CachedMetadata } from "obsidian";
import { splitFrontmatter } from "../../markdown/frontmatter";
import type { BodyLink, NoteMetadata, Properties } from "../../markdown/metadata";
import type { SpanOf } from "./cached-metadata";

/** In a table, a cell's bar can cut what looks like a link in two. */
const NOT_PROSE = new Set(["yaml", "code", "math", "html", "table"]);

/** Whether links and headings stand where the metadata says, so that an edit can rely on it. */
export function positionsFit({ links, headings }: NoteMetadata, text: string): boolean {
	return (
		links.every(({ start, end, original }) => text.slice(start, end) === original) &&
		headings.every((heading) => text.slice(heading.start, heading.end).includes(heading.text))
	);
}

/** Whether the cache accounts for the whole text: its blocks, its wikilinks and its properties. */
export function contentFits(
	cache: CachedMetadata,
	{ links }: NoteMetadata,
	text: string,
	spanOf: SpanOf,
): boolean {
	const linkStarts = new Set(links.map(bracketsOf));
	let covered = 0;

	if (splitFrontmatter(text) && cache.sections?.[0]?.type !== "yaml") return false;

	for (const { type, position } of cache.sections ?? []) {
		const { start, end } = spanOf(position);
		const source = text.slice(start, end);

		if (end > text.length || !isGap(text.slice(covered, start))) return false;
		if (type === "yaml" && !propertiesFit(cache.frontmatter, source)) return false;
		if (isProse(type, source) && !linksAreKnown(source, start, linkStarts)) return false;

		covered = Math.max(covered, end);
	}

	return isGap(text.slice(covered));
}

/** Between blocks there is only space, or the id of the block above. */
function isGap(text: string): boolean {
	return text.replace(/\^[\w-]+/, "").trim() === "";
}

/** Whether `[[` can only be a link here, and not code, maths, a comment or an escape. */
function isProse(type: string, source: string): boolean {
	return !NOT_PROSE.has(type) && !/[`$]|~~~|<!--|\\\[/.test(source);
}

function bracketsOf({ start, embed }: BodyLink): number {
	return embed ? start + 1 : start;
}

function linksAreKnown(source: string, offset: number, linkStarts: Set<number>): boolean {
	if (!source.includes("[[")) return true;

	const found = Array.from(source.matchAll(/\[\[[^[\]\n]+\]\]/g));

	return found.every(({ index }) => linkStarts.has(offset + index));
}

/** Finds each cached value under its key, which is far quicker than parsing the YAML again. */
function propertiesFit(properties: Properties | undefined, yaml: string): boolean {
	if (properties === undefined) return /^[\s-]*$/.test(yaml);

	const entries = yaml.split(/\n(?=[^\s#-])/);

	return Object.entries(properties).every(([key, value]) => {
		const entry = entries.find((each) => each.startsWith(`${key}:`));

		return entry !== undefined && holdsInOrder(entry.slice(key.length), wordsOf(value));
	});
}

function holdsInOrder(text: string, words: readonly string[]): boolean {
	let from = 0;

	return words.every((word) => {
		const at = text.indexOf(word, from);
		from = at + word.length;

		return at !== -1;
	});
}

/** Split wherever YAML may fold a line or escape a quote. */
function wordsOf(value: unknown): string[] {
	if (typeof value === "string") return value.split(/[\s"'\\]+/);
	if (typeof value === "number" || typeof value === "boolean") return [String(value)];
	if (Array.isArray(value)) return value.flatMap(wordsOf);

	return Object.entries(value ?? {}).flatMap(wordsOf);
}
