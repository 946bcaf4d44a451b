import { sourceReferences, type Reference } from "../../../manifest/references";
import type { Properties } from "../../../markdown/metadata";
import { stringsOf } from "../../../markdown/properties";
import { isFields } from "../../../memory/sessions/json-values";
import type { Wiki } from "../../../wiki/wiki";
import type { Html } from "../html";
import type { Destination } from "../markdown/context";
import { renderValue } from "../markdown/render";
import type { Destinations } from "./destinations";
import { entriesAt } from "./entries";

export interface Property {
	readonly key: string;
	readonly values: readonly Html[];
}

/** A file that is cited by its bare path or name. */
export interface CitedFile {
	readonly written: string;
	readonly title: string | undefined;
	readonly destination: Destination;
}

/** A link, an address or prose is rendered as it was written. */
export type Source = CitedFile | Html;

/** Those that have a value, in the note's order, except for the keys given in lower case. */
export function propertiesOf(
	properties: Properties,
	except: readonly string[],
	destinations: Destinations,
): Property[] {
	return Object.entries(properties)
		.filter(([key]) => !except.includes(key.toLowerCase()))
		.map(([key, value]) => ({
			key,
			values: itemsOf(value).map((item) => renderValue(item, destinations)),
		}))
		.filter(({ values }) => values.length > 0);
}

export function sourcesOf(
	wiki: Wiki,
	path: string,
	properties: Properties,
	destinations: Destinations,
): Source[] {
	const sourcesIn = (item: string): Source[] => {
		const cited = sourceReferences(item, 1, wiki.profile).flatMap((reference, _, all) => {
			const written = all.length === 1 ? item : reference.target;

			return citedFile(wiki, path, reference, written, destinations) ?? [];
		});

		return cited.length > 0 ? cited : [renderValue(item, destinations)];
	};

	return Object.entries(properties)
		.filter(([key]) => wiki.profile.source_keys.includes(key.toLowerCase()))
		.flatMap(([, value]) => [value].flat())
		.flatMap((item) => (isFields(item) ? stringsOf(Object.values(item)) : itemsOf([item])))
		.flatMap(sourcesIn);
}

function citedFile(
	wiki: Wiki,
	from: string,
	{ kind, target, subpath, plain }: Reference,
	written: string,
	destinations: Destinations,
): CitedFile | undefined {
	const { db, files } = wiki.manifest;

	// A bare name is not resolved as a link is, so the manifest's own answer is taken.
	const [stored] = db.rows<{ path: string | null }>(
		`SELECT path FROM links LEFT JOIN files ON files.id = resolved
		WHERE file = ? AND plain AND target = ?`,
		files.get(from)?.id ?? null,
		target,
	);

	if (!plain || !stored) return undefined;

	const destination = destinations.ofTarget(target, subpath, stored.path ?? undefined);

	if (destination.kind === "broken" && (kind === "mention" || files.hasFolder(target))) {
		return undefined;
	}

	const [entry] = destination.kind === "file" ? entriesAt(wiki, [destination.path]) : [];

	return { written, title: entry?.title, destination };
}

function itemsOf(value: unknown): string[] {
	return [value].flat().flatMap((item) => textOf(item) || []);
}

function textOf(item: unknown): string {
	if (isFields(item)) {
		return Object.entries(item)
			.map(([key, value]) => `${key}: ${itemsOf(value).join(", ")}`)
			.join("; ");
	}

	const text = stringsOf(item).join(", ");

	// YAML reads an unquoted [[link]] as a list inside a list.
	return Array.isArray(item) && text !== "" ? `[[${text}]]` : text;
}
