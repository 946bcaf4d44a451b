import type { SyntaxNode, SyntaxNodeRef } from "@lezer/common";
import { parseBlocks } from "./block-parser";
import { bodyStartOf, readFrontmatter } from "./frontmatter";
import { scanInline } from "./inline-scanner";
import type { BlockId, BodyLink, Heading, InlineTag, NoteMetadata, PropertyLink } from "./metadata";
import { lineCounter } from "./text";

const HEADING = /^(ATX|Setext)Heading(\d)$/;
const BLOCK_ID = /(?:^|\s|\]\])\^([a-z\d-]+)$/i;

/** Lezer wants as many cells in the header as under it. remark, which Obsidian builds on, does not. */
const UNEVEN_TABLE = /^\|.*\r?\n[ \t>]*\|[ :]*-[-|: \t]*(?:\r?\n|$)/;
const CELL = /(?:\\\||[^|\n]){1,10000}/g;

/** What Obsidian's metadata cache would hold for a note with this text. */
export function parseNote(text: string): NoteMetadata {
	const frontmatter = readFrontmatter(text);
	const properties = frontmatter.state === "valid" ? frontmatter.properties : undefined;

	return {
		properties,
		propertyLinks: Object.entries(properties ?? {}).flatMap(([key, value]) => linksIn(value, key)),
		...new BodyReader(text).read(),
	};
}

/** A value is a link only when it is nothing else. */
function linksIn(value: unknown, key: string): PropertyLink[] {
	if (typeof value === "object" && value !== null) {
		return Object.entries(value).flatMap(([name, item]) => linksIn(item, `${key}.${name}`));
	}

	if (typeof value !== "string" || !value.startsWith("[")) return [];

	return scanInline(value)
		.filter(({ kind, start, end }) => kind === "link" && start === 0 && end === value.length)
		.map((item) => ({ key, link: item.value, original: value }));
}

class BodyReader {
	readonly #text: string;
	/** The parser sees only the body, so its offsets are short by this much. */
	readonly #bodyStart: number;
	readonly #lineAt: (offset: number) => number;

	readonly #links: BodyLink[] = [];
	readonly #headings: Heading[] = [];
	readonly #tags: InlineTag[] = [];
	readonly #blocks = new Map<string, BlockId>();

	constructor(text: string) {
		this.#text = text;
		this.#bodyStart = bodyStartOf(text);
		this.#lineAt = lineCounter(text);
	}

	read(): Pick<NoteMetadata, "links" | "headings" | "blocks" | "tags"> {
		parseBlocks(this.#text.slice(this.#bodyStart)).iterate({ enter: (node) => this.#enter(node) });

		return {
			links: this.#links,
			headings: this.#headings,
			blocks: [...this.#blocks.values()],
			tags: this.#tags,
		};
	}

	#enter(node: SyntaxNodeRef): void {
		const { name } = node;
		const start = this.#bodyStart + node.from;
		const end = this.#bodyStart + node.to;
		const heading = HEADING.exec(name);

		if (heading?.[1] === "ATX") this.#readAtxHeading(start, end, Number(heading[2]));
		else if (heading) this.#readSetextHeading(start, end, Number(heading[2]));

		if (heading || name === "Paragraph" || name === "Table") this.#readBlockId(node, start, end);

		if (name === "Paragraph" && UNEVEN_TABLE.test(this.#text.slice(start, end))) {
			this.#readCells(start, end);
		} else if (heading || ["Paragraph", "TableCell", "PercentComment"].includes(name)) {
			this.#readInline(start, end);
		}
	}

	#readCells(start: number, end: number): void {
		for (const { index, 0: cell } of this.#text.slice(start, end).matchAll(CELL)) {
			this.#readInline(start + index, start + index + cell.length);
		}
	}

	#readAtxHeading(start: number, end: number, level: number): void {
		const title = this.#text.slice(start + level, end).trim();

		let hashes = title.length;
		while (title[hashes - 1] === "#") hashes--;

		// Closing hashes are dropped only after a space, so "C#" keeps its own.
		const closed = title.charAt(hashes - 1).trim() === "";

		this.#addHeading(closed ? title.slice(0, hashes).trimEnd() : title, level, start, end);
	}

	/** Only the line right above the underline is the heading. */
	#readSetextHeading(start: number, end: number, level: number): void {
		const underline = this.#text.lastIndexOf("\n", end - 1);
		const lastLine = Math.max(start, this.#text.lastIndexOf("\n", underline - 1) + 1);
		const title = this.#text.slice(lastLine, underline).replace(/^[\s>]+/, "");

		this.#addHeading(title.trimEnd(), level, underline - title.length, end);
	}

	#addHeading(text: string, level: number, start: number, lineEnd: number): void {
		const end = this.#text[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd;

		this.#headings.push({ text, level, line: this.#lineAt(start), start, end });
	}

	#readBlockId(node: SyntaxNodeRef, start: number, end: number): void {
		const content = this.#text.slice(start, end).trimEnd();
		const caret = content.lastIndexOf("^");
		if (caret === -1) return;

		const id = BLOCK_ID.exec(content.slice(Math.max(0, caret - 2)))?.[1];
		if (id === undefined) return;

		// An id in a paragraph of its own names the block before it.
		const previous = caret === 0 ? previousBlock(node.node) : null;
		const line = this.#lineAt(previous ? this.#bodyStart + previous.from : start);

		this.#blocks.set(id.toLowerCase(), { id, line });
	}

	#readInline(from: number, to: number): void {
		for (const item of scanInline(this.#text.slice(from, to))) {
			const start = from + item.start;
			const end = from + item.end;
			const line = this.#lineAt(start);

			if (item.kind === "tag") {
				this.#tags.push({ tag: item.value, line });
			} else {
				const original = this.#text.slice(start, end);

				this.#links.push({
					link: item.value,
					original,
					embed: item.kind === "embed",
					line,
					start,
					end,
				});
			}
		}
	}
}

function previousBlock(node: SyntaxNode): SyntaxNode | null {
	let previous = node.prevSibling;
	while (previous && !previous.type.is("Block")) previous = previous.prevSibling;

	return previous;
}
