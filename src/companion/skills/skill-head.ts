import { setProperties } from "../../markdown/edits/edit-properties";
import { tryEditing } from "../../markdown/edits/property-block";
import { bodyStartOf, readFrontmatter, splitFrontmatter } from "../../markdown/frontmatter";
import type { Properties } from "../../markdown/metadata";
import { stringsOf } from "../../markdown/properties";
import { oneLine } from "../../markdown/text";

const INVOCABLE = "user-invocable";

/** The only keys that Sparks writes. None of them runs anything or grants a tool. */
const FIXED_KEYS = [
	...["name", "description", "license", "compatibility", "metadata"],
	...[INVOCABLE, "disable-model-invocation", "when_to_use", "argument-hint"],
	...["author", "version", "tags"],
];

export interface Head {
	readonly description: string;
	/** Whatever it has beyond the three keys of a learning. */
	readonly extras: Properties | undefined;
}

export function readHead(skill: string): Head {
	const properties = propertiesOf(skill);
	const extras = Object.entries(properties).filter(
		([key, value]) =>
			key !== "name" && key !== "description" && !(key === INVOCABLE && value === false),
	);

	return {
		description: oneLine(stringsOf(properties.description).join(", ")),
		extras: extras.length > 0 ? Object.fromEntries(extras) : undefined,
	};
}

/**
 * The frontmatter of a skill, as near as can be to the one that it replaces. Any key that is not one
 * of the fixed ones moves under `metadata`, where it is kept and does nothing.
 */
export function headFor(name: string, { description, extras }: Head, replaced = ""): string {
	const entries = Object.entries((replaced ? readHead(replaced).extras : extras) ?? {});
	const kept = Object.fromEntries(entries.filter(([key]) => FIXED_KEYS.includes(key)));
	const moved = entries.filter(([key]) => !FIXED_KEYS.includes(key));
	const wanted = {
		name,
		description,
		[INVOCABLE]: false,
		...kept,
		...withMoved(kept.metadata, moved),
	};
	const old = replaced.slice(0, bodyStartOf(replaced));
	const edited = moved.length === 0 ? tryEditing(() => setProperties(old, wanted)) : undefined;

	return (edited ?? setProperties("", wanted)).trimEnd();
}

function withMoved(metadata: unknown, moved: readonly [string, unknown][]): Properties {
	if (moved.length === 0) return {};

	const isMap = typeof metadata === "object" && !Array.isArray(metadata);
	const own = isMap ? Object.entries(metadata ?? {}) : [["metadata", metadata] as const];

	// The standard allows only text there.
	const asText = (value: unknown): string =>
		typeof value === "string" ? value : JSON.stringify(value);

	return {
		metadata: Object.fromEntries(
			[...own, ...moved]
				.filter(([, value]) => value !== undefined)
				.map(([key, value]) => [key, asText(value)]),
		),
	};
}

/** Agents write descriptions with bare colons, and their hosts forgive it, so each key is read alone. */
function propertiesOf(skill: string): Properties {
	const frontmatter = readFrontmatter(skill);

	if (frontmatter.state === "valid") return frontmatter.properties;

	const entries = (splitFrontmatter(skill)?.yaml ?? "").split(/\n(?=[\w-]+:)/);

	return Object.fromEntries(entries.flatMap(readEntry));
}

function readEntry(entry: string): [string, unknown][] {
	const alone = readFrontmatter(`---\n${entry}\n---\n`);
	const [, key, value = ""] = /^([\w-]+):(.*)/s.exec(entry) ?? [];

	if (alone.state === "valid") return Object.entries(alone.properties);

	return key ? [[key, oneLine(value)]] : [];
}
