import type { NoteMetadata, Properties } from "./metadata";

/** A scalar or a list as trimmed, non-empty strings. Maps are left out. */
export function stringsOf(value: unknown): string[] {
	// An unquoted `[[Note]]` is a list in a list to YAML, so lists are flattened.
	return [value]
		.flat(4)
		.filter((item) => ["string", "number", "boolean"].includes(typeof item))
		.map((item) => String(item).trim())
		.filter((item) => item !== "");
}

/**
 * Property tags and then inline tags, each once and without its `#`. As in Obsidian, a value with a
 * space in it is no tag, so `tags: a, b` gives none.
 */
export function tagsOf(metadata: NoteMetadata): string[] {
	const declared = stringsOf(valueOf(metadata.properties, "tags"))
		.map((tag) => tag.replace(/^#/, ""))
		.filter((tag) => tag !== "" && !/\s/.test(tag));

	return [...new Set([...declared, ...metadata.tags.map(({ tag }) => tag)])];
}

export function aliasesOf(properties: Properties | undefined): string[] {
	return [...new Set(stringsOf(valueOf(properties, "aliases")))];
}

/** Obsidian reads its own properties in any case. */
function valueOf(properties: Properties | undefined, name: string): unknown {
	return Object.entries(properties ?? {}).find(([key]) => key.toLowerCase() === name)?.[1];
}
