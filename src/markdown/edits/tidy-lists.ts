import { isScalar, isSeq, type ParsedNode } from "yaml";
import { keyOf, PropertyBlock, type PropertyPair, tryEditing } from "./property-block";
import type { Splice } from "./splice";
import { yamlText } from "./yaml-text";

const HASHED_TAG = /^#[^\s#,]+$/;
const WIKILINK = /^\[\[[^[\]\n]+\]\]$/;
const WHOLE_SOURCE = /^(?:https?:\/\/\S+|\[\[[^[\]]+\]\]|[^:]+\.[a-z][a-z\d]{1,4})$/i;

/** How one text becomes the items of each list. An alias may well hold a comma. */
const SPLITTERS = new Map<string, (value: string) => string[]>([
	["tags", splitTags],
	["aliases", (value) => [value]],
	["sources", splitSources],
]);

/**
 * Writes `tags`, `aliases` and `sources` as YAML lists of text, and tags without their `#`, which are
 * the only forms that yogirk/sparks reads. `tidied` counts the properties that changed.
 */
export function tidyLists(text: string): { text: string; tidied: number } {
	const tidy = tryEditing(() => {
		const block = PropertyBlock.of(text);
		const changes = block.pairs.map((pair) => tidyPair(block, pair)).filter((each) => each.length);

		return (
			changes.length > 0 && { text: block.edited(changes.flat()).text, tidied: changes.length }
		);
	});

	return tidy || { text, tidied: 0 };
}

function tidyPair(block: PropertyBlock, pair: PropertyPair): Splice[] {
	const key = keyOf(pair).toLowerCase();
	const split = SPLITTERS.get(key);
	const node = pair.value;

	// Another property may share an anchored value, and would change with it.
	if (!split || !node || node.anchor || node.tag) return [];

	const rewrite = (old: ParsedNode, value: unknown, inFlow = false): Splice[] => [
		{ ...block.extentOf(old), text: yamlText(value, { inFlow, like: old }) },
	];

	const link = key === "sources" && unquotedLink(block, node);
	if (link) return rewrite(node, [link]);

	if (isScalar(node)) {
		const isText = typeof node.value === "string" || typeof node.value === "number";
		const items = isText && node.source.trim() ? split(node.source.trim()) : [];

		return items.length > 0 ? rewrite(node, items) : [];
	}

	if (!isSeq(node)) return [];

	return node.items.flatMap((item) => {
		const tidy =
			(key === "sources" && unquotedLink(block, item)) || (key === "tags" && bareTag(item));

		return tidy ? rewrite(item, tidy, node.flow) : [];
	});
}

/** To YAML, `[[Note]]` without quotes is a list in a list. */
function unquotedLink(block: PropertyBlock, node: ParsedNode): string | undefined {
	const { start, end } = block.extentOf(node);

	return WIKILINK.exec(block.text.slice(start, end))?.[0];
}

function bareTag(node: ParsedNode): string | undefined {
	return isScalar(node) && HASHED_TAG.test(node.source) ? node.source.slice(1) : undefined;
}

/** A space alone parts nothing: `machine learning` may be meant as one tag. */
function splitTags(value: string): string[] {
	return value
		.split(/[,，]|\s(?=#)/)
		.map((tag) => tag.trim().replace(/^#/, ""))
		.filter((tag) => tag !== "");
}

/** Commas part sources only if each part is a file, a link or an address. */
function splitSources(value: string): string[] {
	const parts = value.split(/[,;]\s/).map((part) => part.trim());

	return parts.every((part) => WHOLE_SOURCE.test(part)) ? parts : [value];
}
