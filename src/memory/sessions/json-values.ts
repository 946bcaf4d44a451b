export type Fields = Readonly<Record<string, unknown>>;

/** Well inside what the gate will walk. */
const DEEPEST = 16;

export function isFields(value: unknown): value is Fields {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Anything but an object has no fields. */
export function fieldsOf(value: unknown): Fields {
	return isFields(value) ? value : {};
}

/** The first of these that is text, and not empty. */
export function firstText(...values: readonly unknown[]): string | undefined {
	return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

/** A copy with each string replaced, in which whatever nests absurdly deep is an ellipsis. */
export function mapStrings(value: unknown, replace: (text: string) => string, depth = 0): unknown {
	if (typeof value === "string") return replace(value);
	if (typeof value !== "object" || value === null) return value;
	if (depth > DEEPEST) return "…";

	const map = (item: unknown): unknown => mapStrings(item, replace, depth + 1);

	return Array.isArray(value)
		? value.map(map)
		: Object.fromEntries(Object.entries(value).map(([key, item]) => [key, map(item)]));
}
