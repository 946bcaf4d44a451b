import { readFrontmatter, splitFrontmatter } from "../frontmatter";
import { linesOf } from "../lines";
import { applySplices, type Splice } from "./splice";
import { yamlText } from "./yaml-text";

/** A longer block is a whole text between two rules, and each line would cost a parse. */
const LONGEST_BLOCK = 64 * 1024;

const LOOSE_OPENING = /^\s*---[ \t]*(?=\r?\n)/;
const KEY = /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]*:[ \t]+(?=\S)/u;

/** In text that is broken anyway, `#42` is more likely a part of it than a comment. */
const COMMENT = /[ \t]#(?:\s|$)/;

const WIKILINK = /\[\[[^[\]]+\]\]/g;

/** Text that opens like this may be a list, a map, an alias or a quotation with a slip in it. */
const STRUCTURED = /^(?:["'[{|>&!#]|- |\*[\w-]+$)/;
const TEXT_AFTER_PHRASE = /^(?:"[^"]+"|\[[^[\],]+\]|\[\[[^[\]]+\]\])[ :][^"[\]]+$/;

/**
 * Mends the slips that keep Obsidian from reading a note's properties, where each has one meaning:
 * blanks before or after the opening fence, and values that need quotes. It gives nothing unless all
 * the properties can then be read.
 */
export function repairProperties(original: string): string | undefined {
	const text = original.replace(LOOSE_OPENING, "---");
	const block = splitFrontmatter(text);
	if (!block || block.yaml.length > LONGEST_BLOCK) return undefined;

	const from = text.indexOf("\n") + 1;
	const lines = readFrontmatter(text).state === "invalid" ? [...linesOf(block.yaml)] : [];

	const repaired = applySplices(
		text,
		lines.flatMap((line) => repairLine(line.text, from + line.start) ?? []),
	);

	return repaired !== original && readFrontmatter(repaired).state === "valid"
		? repaired
		: undefined;
}

function repairLine(line: string, offset: number): Splice | undefined {
	const key = KEY.exec(line)?.[0];
	if (!key || readFrontmatter(`---\n${line}\n---\n`).state === "valid") return undefined;

	const value = line.slice(key.length).split(COMMENT, 1)[0]?.trimEnd() ?? "";
	const meant = meaningOf(value);
	if (meant === undefined) return undefined;

	const start = offset + key.length;
	const text =
		typeof meant === "string" ? JSON.stringify(meant) : yamlText(meant, { inFlow: false });

	return { start, end: start + value.length, text };
}

function meaningOf(value: string): string | string[] | undefined {
	const links = value.match(WIKILINK);

	if (links && /^[\s,]*$/.test(value.replace(WIKILINK, ""))) return links;

	return !STRUCTURED.test(value) || TEXT_AFTER_PHRASE.test(value) ? value : undefined;
}
