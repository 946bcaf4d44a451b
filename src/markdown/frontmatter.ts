import matter from "gray-matter";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { linesOf } from "./lines";
import { lookAlikeIn } from "./look-alikes";
import { matchAt } from "./lookahead";
import type { Properties } from "./metadata";
import { readSimpleYaml } from "./simple-yaml";
import { encodeText, lineAt, withLineEndings } from "./text";

export interface FrontmatterBlock {
	/** The lines between the fences, each with its ending. */
	readonly yaml: string;
	readonly bodyStart: number;
	/** The line after the closing fence, counted from 1. */
	readonly bodyLine: number;
}

export type Frontmatter =
	| { readonly state: "missing" }
	| { readonly state: "empty" }
	| { readonly state: "valid"; readonly properties: Properties }
	| { readonly state: "invalid"; readonly message: string; readonly line: number };

export interface PropertyPlace {
	readonly line: number;
	/** The line of each item, when the value is a list with one item to a line. */
	readonly itemLines: number[];
}

const MAX_KB = 256;
const MAX_DEPTH = 32;
const MAX_ALIASES = 100;
const MAX_VALUES = 200_000;
const MAX_MESSAGE = 200;

const OPENING_FENCE = /^---\r?\n/;
const CLOSING_FENCE = /\n---[ \t]*(?:\r?\n|\r?$)/g;
const KEY = /^(?:"([^"]*)" *|'([^']*)' *|((?!- )[^\s#"'{[].*?)):(?:\s|$)/;
const LIST_ITEM = /^ *-(?:\s|$)/;

/** gray-matter takes quadratic time over a long run of white space. */
const LONG_GAP = /(?:^|\S)\s{1000}/;

class YamlFault extends Error {
	constructor(
		message: string,
		readonly offset = 0,
	) {
		super(message);
	}
}

/** Finds the block without parsing it. Only a plain `---` on the first line opens one. */
export function splitFrontmatter(text: string): FrontmatterBlock | undefined {
	const start = OPENING_FENCE.exec(text)?.[0].length;
	if (start === undefined) return undefined;

	const closing = matchAt(CLOSING_FENCE, text, start - 1);
	if (!closing) return undefined;

	return {
		yaml: text.slice(start, closing.index + 1),
		bodyStart: closing.index + closing[0].length,
		bodyLine: lineAt(text, closing.index + 1) + 1,
	};
}

/** The offset of what follows the frontmatter, which is zero where there is none. */
export function bodyStartOf(text: string): number {
	return splitFrontmatter(text)?.bodyStart ?? 0;
}

export function bodyOf(text: string): string {
	return text.slice(bodyStartOf(text));
}

/** Never throws. An invalid block's `line` is in the note, counted from 1. */
export function readFrontmatter(text: string): Frontmatter {
	const block = splitFrontmatter(text);
	if (!block) return { state: "missing" };

	const yaml = withLineEndings(block.yaml, "\n");

	try {
		const properties = readProperties(yaml);

		return Object.keys(properties).length ? { state: "valid", properties } : { state: "empty" };
	} catch (error) {
		const offset = error instanceof YamlFault ? Math.min(error.offset, yaml.length - 1) : 0;
		const message = error instanceof Error ? error.message : String(error);
		const line = lineAt(yaml, offset);

		return {
			state: "invalid",
			message: message.slice(0, MAX_MESSAGE).replace(/\s+/g, " ") + lookAlikeIn(yaml, line),
			line: line + 1,
		};
	}
}

/** Where each top-level key stands, found without parsing, so it also serves for broken YAML. */
export function propertyLines(text: string): Map<string, PropertyPlace> {
	const places = new Map<string, PropertyPlace>();
	let itemLines: number[] | undefined;
	let itemIndent: number | undefined;

	for (const { text: content, number } of linesOf(splitFrontmatter(text)?.yaml ?? "")) {
		const indent = content.search(/\S/);
		if (indent === -1 || content[indent] === "#") continue;

		const key = KEY.exec(content);

		if (key) {
			const name = key[1] ?? key[2] ?? key[3]?.trimEnd() ?? "";
			const place: PropertyPlace = { line: number + 1, itemLines: [] };
			const value = content.slice(key[0].length).trim();

			if (!places.has(name)) places.set(name, place);
			itemLines = /^(?:$|[#&!])/.test(value) ? place.itemLines : undefined;
			itemIndent = undefined;
		} else if (LIST_ITEM.test(content)) {
			itemIndent ??= indent;
			if (indent === itemIndent) itemLines?.push(number + 1);
		} else if (itemIndent === undefined) {
			itemLines = undefined;
		}
	}

	return places;
}

/** The syntax tree of properties that are to be edited. It throws where reading them would fail. */
export function parseForEditing(yaml: string): Document.Parsed {
	checkSize(yaml);

	return parseYaml(yaml, true);
}

export function propertiesOf(document: Document): Properties {
	// `checkStructure` has bounded the aliases, by a count that a person can follow.
	return (document.toJS({ maxAliasCount: -1 }) ?? {}) as Properties;
}

function readProperties(yaml: string): Properties {
	checkSize(yaml);

	const simple = readSimpleYaml(yaml);
	if (simple) return simple;

	// The fences are our own, so no note can name another engine. Passing options turns off a cache
	// that would keep every note, and hide an error the second time.
	return matter(`---\n${yaml}---\n`, {
		delimiters: ["---", "---\n"],
		engines: { yaml: (source) => propertiesOf(parseYaml(`${source.slice(1)}\n`)) },
	}).data;
}

function checkSize(yaml: string): void {
	if (yaml.length > (MAX_KB * 1024) / 3 && encodeText(yaml).length > MAX_KB * 1024) {
		throw new YamlFault(`The properties are larger than ${MAX_KB} KB`);
	}

	const gap = yaml.search(LONG_GAP);
	if (gap !== -1) throw new YamlFault("The properties hold over 1,000 blanks in a row", gap);
}

function parseYaml(yaml: string, keepSourceTokens = false): Document.Parsed {
	const document = parseDocument(yaml, {
		keepSourceTokens,
		logLevel: "error",
		prettyErrors: false,
		// So that `!!binary`, `!!set` and `!!timestamp` give plain data.
		resolveKnownTags: false,
		// The library's own check is quadratic.
		uniqueKeys: false,
	});

	checkStructure(document);

	const [error] = document.errors;
	if (error) throw new YamlFault(error.message, error.pos[0]);

	const { contents } = document;
	const isEmpty = !contents || (isScalar(contents) && contents.value === null);

	if (!isEmpty && !isMap(contents)) {
		const found = isSeq(contents) ? "a list" : "plain text";

		throw new YamlFault(`Expected "key: value" lines, but found ${found}`, contents.range[0]);
	}

	return document;
}

/** Refuses repeated keys, and whatever would be endless or huge once its aliases are followed. */
function checkStructure(document: Document): void {
	let aliases = 0;
	let values = 0;

	const check = (node: unknown, depth: number): void => {
		if (!isNode(node)) return;

		const offset = node.range?.[0];
		if (++values > MAX_VALUES) throw new YamlFault("YAML aliases repeat too much", offset);
		if (depth > MAX_DEPTH) throw new YamlFault(`Nested more than ${MAX_DEPTH} levels deep`, offset);

		if (isAlias(node)) {
			if (++aliases > MAX_ALIASES) throw new YamlFault("Too many YAML aliases", offset);

			const target = node.resolve(document);
			if (!target) throw new YamlFault(`A value that starts with "*" needs quotes`, offset);

			check(target, depth + 1);
		} else if (isSeq(node)) {
			for (const item of node.items) check(item, depth + 1);
		} else if (isMap(node)) {
			const names = new Set<string>();

			for (const { key, value } of node.items) {
				if (isScalar(key)) {
					const name = String(key.value);
					if (names.has(name)) throw new YamlFault(`Duplicate key "${name}"`, key.range?.[0]);

					names.add(name);
				}

				check(key, depth + 1);
				check(value, depth + 1);
			}
		}
	};

	check(document.contents, 0);
}
