/**
 * In an inbox, `key: value` lines between two rules may be the inbox's own properties, the
 * frontmatter of a pasted clipping, or just a capture such as `book: Dune`. They are told apart by
 * their shape and keys, and not by parsing, because a clipping's YAML is often broken.
 */

import { linesOf } from "../lines";

interface PropertyBlock {
	/** By lower-case key. */
	readonly values: ReadonlyMap<string, string>;
	/** Where the line after the closing fence starts. */
	readonly end: number;
	readonly endsInBlank: boolean;
}

const FENCE = /^---[ \t]*$/;
const RULE = /^ ?(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/;
const KEY = /^["']?([\p{L}\p{N}_][\p{L}\p{N}_ ./-]{0,60})["']?:(?:[ \t]|$)/u;
const CONTINUATION = /^(?:$|[ \t#]|-(?: |$))/;

/** A block that opens with one of these is something that a person jotted down. */
const CAPTURE_KEY = /^(?:to[- ]?do|to[- ]?read|book|idea|quote|note|task|question|reminder)$/;

/** Keys that make a block frontmatter on their own, and keys that do so in company. */
const SURE_KEY = /^(?:title|tags|aliases|cssclass(?:es)?|layout|permalink)$/;
const USUAL_KEY =
	/^(?:source|url|authors?|published|created|updated|modified|date|description|type|categor(?:y|ies)|slug|draft|publish|status)$/;

export function isRule(line: string): boolean {
	return RULE.test(line);
}

/** Whether text that starts so could be read as frontmatter, were a `---` right above it. */
export function mayOpenProperties(line: string): boolean {
	return KEY.test(line) || /^[#{]/.test(line);
}

/** The end of a clipping's frontmatter that opens at this offset, if one does. */
export function clippingPropertiesEnd(text: string, start: number): number | undefined {
	const block = readBlock(text, start);
	if (!block || block.endsInBlank) return undefined;

	const keys = [...block.values.keys()];
	const likely = keys.some((key) => SURE_KEY.test(key) || (keys.length > 1 && USUAL_KEY.test(key)));

	return likely ? block.end : undefined;
}

/** The end of the inbox's own properties, or 0 if it has none. */
export function inboxPropertiesEnd(text: string): number {
	const json = /^---\r?\n\{\s*"/.test(text) && /\}\s*\n---(?:\r?\n|$)/.exec(text.slice(0, 4096));
	if (json && !json.input.slice(3, json.index).includes("\n---"))
		return json.index + json[0].length;

	const block = readBlock(text, 0);
	if (!block) return 0;

	const pairs = [...block.values];
	const known = pairs.some(([key]) => SURE_KEY.test(key) || USUAL_KEY.test(key));
	const sentences = pairs.every(([, value]) => /^[^"'[{]\S* \S+ \S/.test(value));

	return known || !sentences ? block.end : 0;
}

/** Whether the properties at the top name a web page, and so came with a pasted clipping. */
export function opensWithClipping(text: string): boolean {
	const values = readBlock(text, 0)?.values;
	const address = values?.get("source") ?? values?.get("url") ?? "";

	return /^["']?https?:/.test(address) && clippingPropertiesEnd(text, 0) !== undefined;
}

function readBlock(text: string, start: number): PropertyBlock | undefined {
	const values = new Map<string, string>();
	let endsInBlank = false;

	for (const { text: line, number, next } of linesOf(text, start)) {
		if (number === 1) {
			if (!FENCE.test(line)) return undefined;
			continue;
		}

		if (isRule(line)) {
			return FENCE.test(line) && values.size > 0 ? { values, end: next, endsInBlank } : undefined;
		}

		const [prefix = "", name] = KEY.exec(line) ?? [];

		if (name !== undefined) {
			const key = name.trim().toLowerCase();
			if (values.size === 0 && CAPTURE_KEY.test(key)) return undefined;

			values.set(key, line.slice(prefix.length).trim());
		} else if (values.size === 0 ? !isYamlComment(line) : !CONTINUATION.test(line)) {
			return undefined;
		}

		endsInBlank = line.trim() === "";
	}

	return undefined;
}

/** Before the first key, a capitalised `# Line` is more likely a capture's heading. */
function isYamlComment(line: string): boolean {
	return /^# ?\p{Ll}/u.test(line);
}
