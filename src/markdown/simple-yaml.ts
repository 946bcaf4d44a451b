import type { Properties } from "./metadata";

/** Anything but line breaks, tabs and the other characters that YAML or a reader may treat apart. */
const ORDINARY = /^[^\p{C}\u2028\u2029]*$/u;

const ENTRY = /^([A-Za-z][\w-]{0,99}):(?: +(.*))?$/;
const LIST_ITEM = /^( *)- +(.*)$/;
const FLOW_LIST = /^\[(.*)\]$/;

const QUOTED = /^"([^"\\]*)"$|^'([^']*)'$/;
const STARTS_AS_TEXT = /^(?:\p{L}|\d{4}-\d)/u;
const NOT_TEXT = /^(?:true|false|null)$|:(?: |$)| #/i;
const NOT_IN_FLOW = /^[^"'].*[[\]{}]/;

/**
 * Reads the properties that most notes have, which are texts and lists of texts, ten times as fast
 * as the YAML library does. Undefined for all else, valid or not: that is left to the library.
 */
export function readSimpleYaml(yaml: string): Properties | undefined {
	const properties: Record<string, unknown> = {};
	let list: { readonly key: string; readonly items: string[]; indent?: string } | undefined;

	for (const line of yaml.split("\n")) {
		if (line === "") continue;
		if (line.endsWith(" ") || !ORDINARY.test(line)) return undefined;

		const [, key, written] = ENTRY.exec(line) ?? [];

		if (key !== undefined) {
			const value = written === undefined ? null : valueOf(written);

			if (value === undefined || key in properties || NOT_TEXT.test(key)) return undefined;

			properties[key] = value;
			list = value === null ? { key, items: [] } : undefined;
		} else {
			const [, indent, item = ""] = LIST_ITEM.exec(line) ?? [];
			const text = textOf(item);

			if (!list || text === undefined || (list.indent ??= indent) !== indent) return undefined;

			list.items.push(text);
			properties[list.key] = list.items;
		}
	}

	return properties;
}

function valueOf(written: string): string | string[] | undefined {
	const inner = FLOW_LIST.exec(written)?.[1];

	if (inner === undefined) return textOf(written);
	if (inner === "") return [];

	const items = inner
		.split(/, ?/)
		.map((item) => (NOT_IN_FLOW.test(item) ? undefined : textOf(item)));

	return items.every((item) => item !== undefined) ? items : undefined;
}

function textOf(written: string): string | undefined {
	const quoted = QUOTED.exec(written);

	if (quoted) return quoted[1] ?? quoted[2];

	const isText = STARTS_AS_TEXT.test(written) && !NOT_TEXT.test(written) && !/\s$/.test(written);

	return isText ? written : undefined;
}
