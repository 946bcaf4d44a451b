import type { Properties } from "../../markdown/metadata";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import { checkLength } from "../notes/lengths";
import { GRAPH_LIMITS } from "./model";

/**
 * Free properties are kept flat, so that Obsidian can edit them, beside the keys that Sparks needs.
 * One that has the name of such a key is stored with an underscore before it.
 */
export class FreeProperties {
	constructor(private readonly reserved: readonly string[]) {}

	toStored(properties: Properties): Properties {
		return Object.fromEntries(
			Object.entries(properties).map(([key, value]) => [
				this.#clashes(key) ? `_${key}` : key,
				value,
			]),
		);
	}

	fromStored(stored: Properties): Properties {
		return Object.fromEntries(
			Object.entries(stored)
				.filter(([key]) => !this.reserved.includes(key.toLowerCase()))
				.map(([key, value]) => [this.#clashes(key) ? key.slice(1) : key, value]),
		);
	}

	#clashes(key: string): boolean {
		return this.reserved.includes(key.replace(/^_+/, "").toLowerCase());
	}
}

/** Null removes a key. As in Obsidian, a key is the same in any case. */
export function merged(old: Properties, changes: Properties = {}): Properties {
	const all = new Map(Object.entries(old).map((entry) => [entry[0].toLowerCase(), entry]));
	const changed = new Set<string>();

	for (const [key, value] of Object.entries(changes)) {
		const folded = key.toLowerCase();

		if (changed.has(folded)) {
			throw new SparksError(
				"invalid_input",
				`properties has "${clip(key)}" twice, in different cases. Keep one.`,
			);
		}

		changed.add(folded);

		if (value === null) all.delete(folded);
		else all.set(folded, [all.get(folded)?.[0] ?? key, value]);
	}

	const properties = Object.fromEntries(all.values());

	if (changed.size > 0)
		checkLength("properties", JSON.stringify(properties), GRAPH_LIMITS.properties);

	return properties;
}
