import { setProperties } from "../../markdown/edits/edit-properties";
import { UneditableProperties } from "../../markdown/edits/property-block";
import { readFrontmatter } from "../../markdown/frontmatter";
import type { Properties } from "../../markdown/metadata";
import { stringsOf } from "../../markdown/properties";
import { SparksError } from "../../vault/errors";

export const FORMAT_KEY = "sparks_format";

/** The property that says how a note of memory is laid out. A note made by hand needs none. */
export const FORMAT = { [FORMAT_KEY]: 1 } as const;

/** Broken properties count as none. A layout that a later Sparks wrote is refused, not misread. */
export function propertiesIn(path: string, text: string): Properties {
	const frontmatter = readFrontmatter(text);
	const properties = frontmatter.state === "valid" ? frontmatter.properties : {};

	checkFormat(path, properties[FORMAT_KEY]);

	return properties;
}

export function checkFormat(path: string, format: unknown): void {
	if (Number(format) > FORMAT[FORMAT_KEY]) {
		throw new SparksError(
			"unsupported_version",
			`${path} was written by a newer Sparks. Update Sparks on this device.`,
		);
	}
}

/** A property's text, whichever type Obsidian's editor has given it. */
export function textOf(value: unknown): string | undefined {
	return stringsOf(value)[0];
}

/** Null removes a key. */
export function withProperties(path: string, text: string, changes: Properties): string {
	try {
		return setProperties(text, changes);
	} catch (error) {
		if (!(error instanceof UneditableProperties)) throw error;

		throw new SparksError(
			"conflict",
			`The properties of ${path} cannot be edited, so nothing was changed. The person can put them right: ${error.message}`,
		);
	}
}
