import { replaceValues, setProperties } from "../../markdown/edits/edit-properties";
import { keyOf, PropertyBlock, tryEditing } from "../../markdown/edits/property-block";
import { localTimestamp } from "../../vault/calendar";
import type { Wiki } from "../wiki";

const MOMENT = /\d{4}-\d\d-\d\d(?:([T ])\d\d:\d\d(:\d\d)?(?:\.\d+)?(Z|[+-]\d\d:?\d\d)?)?/;

/** The key that dates this note, and its value. Nothing if it has none, or its YAML is broken. */
export function updatedProperty(
	{ profile }: Wiki,
	text: string,
): { key: string; value: unknown } | undefined {
	const block = tryEditing(() => PropertyBlock.of(text));
	const pair = profile.updated_keys.map((key) => block?.pairNamed(key)).find(Boolean);

	return pair && { key: keyOf(pair), value: block?.properties[keyOf(pair)] };
}

/** Dates the note now, if it has a key for that. A time of day or a link keeps its form. */
export function withUpdatedDate(wiki: Wiki, text: string): string {
	const updated = updatedProperty(wiki, text);
	if (!updated) return text;

	const now = localTimestamp(wiki.host.clock);
	const values = [updated.value].flat(2);

	// A list of dates is a record, which is the person's to add to.
	if (values.length > 1) return text;

	const edit = (): string =>
		MOMENT.test(JSON.stringify(values))
			? replaceValues(text, (value, key) => (key === updated.key ? inFormOf(value, now) : value))
			: setProperties(text, { [updated.key]: now.slice(0, 10) });

	return tryEditing(edit) ?? text;
}

function inFormOf(value: string, timestamp: string): string {
	return value.replace(MOMENT, (_, separator?: string, seconds?: string, zone?: string) => {
		const date = timestamp.slice(0, 10);
		const time = timestamp.slice(11, seconds ? 19 : 16) + (zone ? timestamp.slice(19) : "");

		return separator ? date + separator + time : date;
	});
}
