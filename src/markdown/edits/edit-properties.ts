/**
 * Edits to a note's properties that touch only that property's bytes: comments, quoting, key order,
 * the style of lists, indentation and line endings stay. Each takes a note's text and gives the new
 * text, or throws `UneditableProperties`. A key matches in any case.
 */

import { isCollection, isMap, isScalar, isSeq, type ParsedNode } from "yaml";
import { splitFrontmatter } from "../frontmatter";
import type { Properties } from "../metadata";
import { withFlowEntries } from "./flow-entries";
import { withListItems } from "./list-items";
import { isBlank, isSameValue, keyOf, PropertyBlock, type PropertyPair } from "./property-block";
import { indentAt, insertion, linesAround, type Splice } from "./splice";
import { yamlText } from "./yaml-text";

/** Null removes a key. A new key goes last, in a new block if the note has none. */
export function setProperties(text: string, changes: Properties): string {
	const original = PropertyBlock.of(text);
	let block = original;

	for (const [key, value] of Object.entries(changes)) {
		block = value === null ? without(block, key) : withValue(block, key, value);
	}

	return block === original ? text : block.text;
}

/** Adds those of the items that the list lacks. A single value becomes a list. */
export function addToProperty(text: string, key: string, items: readonly unknown[]): string {
	const present = itemsOf(text, key);
	const all = [...present];

	for (const item of items) if (!all.some((each) => isSameValue(each, item))) all.push(item);

	return all.length === present.length ? text : setProperties(text, { [key]: all });
}

/**
 * Offers each single value, however deep, with the key of its property. A number comes as it is
 * written. `replace` answers with the text to put there, or with nothing to leave it.
 */
export function replaceValues(
	text: string,
	replace: (value: string, key: string) => string | undefined,
): string {
	if (!splitFrontmatter(text)) return text;

	const block = PropertyBlock.of(text);

	const splicesIn = (node: ParsedNode | null, key: string, inFlow: boolean): Splice[] => {
		if (isCollection(node)) {
			const values = isMap(node) ? node.items.map(({ value }) => value) : node.items;

			return values.flatMap((value) => splicesIn(value, key, node.flow === true));
		}

		if (!isScalar(node) || node.value === null) return [];

		const value = replace(node.source, key) ?? node.source;

		if (value === node.source) return [];

		return [{ ...block.extentOf(node), text: yamlText(value, { inFlow, like: node }) }];
	};

	const inFlow = block.map?.flow === true;

	return block.edited(block.pairs.flatMap((pair) => splicesIn(pair.value, keyOf(pair), inFlow)))
		.text;
}

function itemsOf(text: string, key: string): unknown[] {
	const block = PropertyBlock.of(text);
	const pair = block.pairNamed(key);

	return [(pair && block.properties[keyOf(pair)]) ?? []].flat();
}

function withValue(block: PropertyBlock, key: string, value: unknown): PropertyBlock {
	const pair = block.pairNamed(key);
	const splices = pair ? replaceValue(block, pair, value) : [addPair(block, key, value)];

	return block.edited(splices, { ...block.properties, [pair ? keyOf(pair) : key]: value });
}

function without(block: PropertyBlock, key: string): PropertyBlock {
	const pair = block.pairNamed(key);
	if (!pair) return block;

	const others = Object.entries(block.properties).filter(([name]) => name !== keyOf(pair));
	const kept = block.pairs.flatMap((each, index) => (each === pair ? [] : [index]));
	const splice = inBraces(block, kept) ?? {
		...linesAround(block.text, block.extentOf(pair)),
		text: "",
	};

	return block.edited([splice], Object.fromEntries(others));
}

function replaceValue(block: PropertyBlock, pair: PropertyPair, value: unknown): Splice[] {
	const node = pair.value;
	const before = block.properties[keyOf(pair)];

	if (isSameValue(before, value)) return [];

	if (isSeq(node) && Array.isArray(before) && isFilledList(value)) {
		return withListItems(block, node, before, value);
	}

	const colon = block.colonEnd(pair);
	const yaml = yamlText(value, { inFlow: block.map?.flow === true, like: node });

	if (!node || isBlank(node)) {
		const lines = listLines(block, value);
		const lineEnd = linesAround(block.text, { start: colon, end: colon }).end;

		return [lines ? insertion(lineEnd, lines) : insertion(colon, ` ${yaml}`)];
	}

	if (!isCollection(node) || node.flow) return [{ ...block.extentOf(node), text: yaml }];

	// The value moves up to its key's line, where a comment may stand.
	return [
		insertion(colon, ` ${yaml}`),
		{ ...linesAround(block.text, block.extentOf(node)), text: "" },
	];
}

function addPair(block: PropertyBlock, key: string, value: unknown): Splice {
	const { text, map, pairs, lineEnding } = block;
	const last = pairs.at(-1);

	// Properties in braces are mostly JSON, which needs its quotes.
	const style = map?.flow ? { inFlow: true, like: last?.key } : { inFlow: false };
	const name = yamlText(key, style);
	const oneLine = `${name}: ${yamlText(value, style)}`;
	const lines = listLines(block, value);
	const entry = lines ? `${name}:${lineEnding}${lines}` : oneLine + lineEnding;

	return (
		inBraces(block, [...pairs.keys(), oneLine]) ??
		insertion(
			last ? endOfLines(block, last) : block.end,
			indentAt(text, map?.range[0] ?? 0) + entry,
		)
	);
}

/** The blank lines after a block of text, such as `|+` opens, may be part of it. */
function endOfLines(block: PropertyBlock, pair: PropertyPair): number {
	const { start, end } = block.extentOf(pair);
	const textEnd = isScalar(pair.value) ? pair.value.range[1] : 0;

	return linesAround(block.text, { start, end: Math.max(end, textEnd) }).end;
}

/** The edit for a block that is one map in braces, and nothing for any other. */
function inBraces(block: PropertyBlock, wanted: readonly (number | string)[]): Splice | undefined {
	if (!block.map?.flow) return undefined;

	const entries = block.pairs.map((pair) => block.extentOf(pair));

	return withFlowEntries(
		block.text,
		{ ...block.extentOf(block.map), entries },
		wanted,
		block.lineEnding,
	);
}

/** A new list with an item to a line, as Obsidian writes it, unless the note's own lists are in brackets. */
function listLines(block: PropertyBlock, value: unknown): string | undefined {
	const { text, map, pairs, lineEnding } = block;
	const model = pairs.map((pair) => pair.value).find((node) => isSeq(node));

	if (!isFilledList(value) || map?.flow || model?.flow) return undefined;

	const indent = model ? indentAt(text, model.range[0]) : `${indentAt(text, map?.range[0] ?? 0)}  `;

	return value
		.map((item) => `${indent}- ${yamlText(item, { inFlow: false })}${lineEnding}`)
		.join("");
}

function isFilledList(value: unknown): value is unknown[] {
	return Array.isArray(value) && value.length > 0;
}
