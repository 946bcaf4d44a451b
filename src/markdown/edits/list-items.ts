import { diffArrays } from "diff";
import type { YAMLSeq } from "yaml";
import { withFlowEntries } from "./flow-entries";
import type { PropertyBlock } from "./property-block";
import { indentAt, insertion, linesAround, type Splice } from "./splice";
import { yamlText } from "./yaml-text";

/** Turns one list into another, which is not empty. The items that stay are not written again. */
export function withListItems(
	block: PropertyBlock,
	list: YAMLSeq.Parsed,
	before: readonly unknown[],
	after: readonly unknown[],
): Splice[] {
	const style = { inFlow: list.flow === true, like: list.items.at(-1) };
	const wanted = matchItems(before, after).map(
		(index, position) => index ?? yamlText(after[position], style),
	);

	if (!style.inFlow) return withBlockItems(block, list, wanted);

	const entries = list.items.map((item) => block.extentOf(item));

	return [
		withFlowEntries(block.text, { ...block.extentOf(list), entries }, wanted, block.lineEnding),
	];
}

/** For each item of `after`, its index in `before` if it stays. */
function matchItems(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
	const asText = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item));
	let next = 0;

	return diffArrays(asText(before), asText(after)).flatMap(({ value, added, removed }) => {
		const indexes = value.map(() => (added ? undefined : next++));

		return removed ? [] : indexes;
	});
}

function withBlockItems(
	block: PropertyBlock,
	list: YAMLSeq.Parsed,
	wanted: readonly (number | string)[],
): Splice[] {
	const { text, lineEnding } = block;
	const dashes = dashesOf(list);
	const indent = indentAt(text, list.range[0]);
	const kept = new Set(wanted);

	const lines = list.items.map((item, index) =>
		linesAround(text, { start: dashes[index] ?? item.range[0], end: block.extentOf(item).end }),
	);

	const splices = lines.flatMap((line, index) => (kept.has(index) ? [] : [{ ...line, text: "" }]));
	let at = lines[0]?.start ?? block.end;

	for (const item of wanted) {
		if (typeof item === "number") at = lines[item]?.end ?? at;
		else splices.push(insertion(at, `${indent}- ${item}${lineEnding}`));
	}

	return splices;
}

/** An item need not start on the line of its dash. */
function dashesOf({ srcToken }: YAMLSeq.Parsed): number[] {
	const tokens = srcToken?.type === "block-seq" ? srcToken.items.flatMap(({ start }) => start) : [];

	return tokens.filter(({ type }) => type === "seq-item-ind").map(({ offset }) => offset);
}
