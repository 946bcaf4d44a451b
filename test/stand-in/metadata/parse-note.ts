import type { CachedMetadata, FrontmatterLinkCache, Pos } from "obsidian";
import { getFrontMatterInfo, parseYaml } from "./frontmatter";
import { internalTarget, readWikilink } from "./link-text";
import { NoteText } from "./note-text";
import { parseBlocks, type SyntaxNode } from "./syntax";

const BLOCK_ID = /(?:^|\s)\^([A-Za-z0-9-]+)\s*$/;

/** Builds what `getFileCache` gives. Footnotes and reference links are left out. */
export function parseNote(text: string): CachedMetadata {
	const note = new NoteText(text);
	const cache: CachedMetadata = {};
	const { exists, frontmatter, to, contentStart } = getFrontMatterInfo(text);
	if (exists) addFrontmatter(cache, frontmatter, { start: note.at(0), end: note.at(to + 3) });

	const body = text.slice(0, contentStart).replace(/[^\n]/g, "") + text.slice(contentStart);

	for (const block of parseBlocks(body)) {
		addSection(cache, note, block);
		addContents(cache, note, block);
	}

	return cache;
}

function addFrontmatter(cache: CachedMetadata, yaml: string, position: Pos): void {
	cache.sections = [{ type: "yaml", position }];

	try {
		// The real cache is stored, so it cannot hold what JSON cannot.
		const frontmatter = JSON.parse(JSON.stringify(parseYaml(yaml)));
		if (frontmatter?.constructor !== Object) return;

		Object.assign(cache, {
			frontmatter,
			frontmatterPosition: position,
			frontmatterLinks: linksIn(frontmatter, []),
		});
	} catch {
		// Invalid YAML gives no frontmatter and no error.
	}
}

function linksIn(value: unknown, keys: string[]): FrontmatterLinkCache[] {
	if (value && typeof value === "object") {
		return Object.entries(value).flatMap(([key, item]) => linksIn(item, [...keys, key]));
	}
	if (typeof value !== "string") return [];

	const key = keys.join(".");
	if (/^\[\[(?:(?!\]\]).)+\]\]$/.test(value)) return [{ key, ...readWikilink(value) }];

	const [, displayText, url = ""] = /^\[([^\]]*)\]\((\S+)\)$/.exec(value) ?? [];
	const link = internalTarget(url);

	return link ? [{ key, link, original: value, displayText }] : [];
}

function addSection(cache: CachedMetadata, note: NoteText, block: SyntaxNode): void {
	const position = note.positionOf(block);
	const text = note.slice(position);
	const id = ["paragraph", "heading", "blockquote", "table"].includes(block.type)
		? BLOCK_ID.exec(text)?.[1]
		: undefined;
	const sections = (cache.sections ??= []);

	// An id in a paragraph of its own names the block above it.
	if (!id || text.trim() !== `^${id}` || sections.length === 0) {
		const isCallout = block.type === "blockquote" && /^\s*>\s*\[![^\]]+\]/.test(text);
		sections.push({ type: isCallout ? "callout" : block.type, position });
	}

	if (id) addBlockId(cache, sections.at(-1)!, id);
}

function addBlockId(
	cache: CachedMetadata,
	block: { id?: string; position: Pos },
	id: string,
): void {
	block.id = id;
	(cache.blocks ??= {})[id.toLowerCase()] = { id, position: block.position };
}

function addContents(
	cache: CachedMetadata,
	note: NoteText,
	node: SyntaxNode,
	parentLine?: number,
): void {
	switch (node.type) {
		case "heading":
			addHeading(cache, note, node);
			break;
		case "wikilink":
		case "link":
		case "image":
			addLink(cache, note, node);
			break;
		case "tag":
			addTag(cache, note, node);
			break;
		case "comment":
			addComment(cache, note, node);
			break;
		case "list":
			parentLine ??= -Math.max(1, node.position.start.line - 1);
			break;
		case "listItem":
			addListItem(cache, note, node, parentLine!);
			parentLine = node.position.start.line - 1;
	}

	for (const child of node.children ?? []) addContents(cache, note, child, parentLine);
}

function addHeading(cache: CachedMetadata, note: NoteText, node: SyntaxNode): void {
	const position = note.positionOf(node);
	const [line = "", underline] = note.slice(position).split(/\r?\n/);
	const heading = underline ? line : line.replace(/^\s*#+/, "").replace(/\s#+\s*$/, "");

	(cache.headings ??= []).push({ heading: heading.trim(), level: node.depth!, position });
}

function addLink(cache: CachedMetadata, note: NoteText, node: SyntaxNode): void {
	const link = node.type === "wikilink" || internalTarget(node.url!);
	if (!link || !node.source) return;

	const position = note.positionOf(node);
	const original = note.slice(position);
	const reference =
		link === true ? readWikilink(node.source) : { link, original, displayText: plainText(node) };

	(cache[node.source.startsWith("!") ? "embeds" : "links"] ??= []).push({ ...reference, position });
}

function plainText(node: SyntaxNode): string {
	return (
		node.children?.map(plainText).join("") ??
		node.alt ??
		node.value ??
		(node.type === "image" ? "" : (node.source ?? ""))
	);
}

function addTag(cache: CachedMetadata, note: NoteText, node: SyntaxNode): void {
	if (/^#\d+$/.test(node.source!)) return;

	(cache.tags ??= []).push({ tag: node.source!, position: note.positionOf(node) });
}

/** Links and tags in a `%%` comment count, though its lists and headings do not. */
function addComment(cache: CachedMetadata, note: NoteText, node: SyntaxNode): void {
	const linesAbove = "\n".repeat(node.position.start.line - 1);
	const found: CachedMetadata = {};

	for (const block of parseBlocks(linesAbove + node.value!.replaceAll("%%", "  ")))
		addContents(found, note, block);

	if (found.links) (cache.links ??= []).push(...found.links);
	if (found.embeds) (cache.embeds ??= []).push(...found.embeds);
	if (found.tags) (cache.tags ??= []).push(...found.tags);
}

/** An item ends where its own text does, before any list inside it. */
function addListItem(
	cache: CachedMetadata,
	note: NoteText,
	node: SyntaxNode,
	parent: number,
): void {
	const position = note.positionOf(node);
	const children = node.children ?? [];
	const lastOwn = children[children.findIndex((child) => child.type === "list") - 1];
	if (lastOwn) position.end = note.positionOf(lastOwn).end;

	const text = note.slice(position);
	const task = /^\s*(?:[-*+]|\d+[.)])\s+\[(.)\](?:\s|$)/.exec(text)?.[1];
	const item = { parent, position, ...(task && { task }) };
	(cache.listItems ??= []).push(item);

	const id = BLOCK_ID.exec(text)?.[1];
	if (id) addBlockId(cache, item, id);
}
