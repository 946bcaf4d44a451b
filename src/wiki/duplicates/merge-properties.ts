import { dateOfProperty } from "../../markdown/dates";
import { addToProperty, setProperties } from "../../markdown/edits/edit-properties";
import { isSameValue, PropertyBlock } from "../../markdown/edits/property-block";
import type { Properties } from "../../markdown/metadata";
import { stringsOf } from "../../markdown/properties";
import { fold, stemOf } from "../../vault/paths";
import { withSource } from "../edits/add-source";
import type { Wiki } from "../wiki";

/** They would hide, or publish, all that the other page says. */
const FOR_ONE_PAGE = ["lint_off", "publish"];

export interface PageText {
	readonly path: string;
	readonly text: string;
}

export interface MergedProperties {
	readonly text: string;
	/** Those of the page that goes, where the other keeps a value of its own. */
	readonly left: Properties;
}

/** The page's title, if it has one, and the name of its file. */
export function namesOf({ profile }: Wiki, path: string, properties: Properties): string[] {
	const [title] = profile.title_keys.flatMap((key) => stringsOf(valueOf(properties, key)));

	return [title ?? [], stemOf(path)].flat();
}

/** Gives a page the names and properties of another. It throws `UneditableProperties`. */
export async function mergeProperties(
	wiki: Wiki,
	into: PageText,
	from: { readonly path: string; readonly properties: Properties },
): Promise<MergedProperties> {
	const { title_keys, source_keys, updated_keys } = wiki.profile;
	const own = PropertyBlock.of(into.text).properties;
	const left: Record<string, unknown> = {};

	const names = [
		...stringsOf(valueOf(from.properties, "aliases")),
		...namesOf(wiki, from.path, from.properties),
	];
	let text = withNew(into.text, "aliases", names, namesOf(wiki, into.path, own));

	for (const [key, value] of Object.entries(from.properties)) {
		const name = key.toLowerCase();

		if (isEmpty(value) || name === "aliases" || title_keys.includes(name)) continue;
		if (updated_keys.includes(name) && valueOf(own, key) !== undefined) continue;

		const merged = source_keys.includes(name)
			? await withSources(wiki, { path: into.path, text }, key, value)
			: withProperty(text, key, value);

		if (merged === undefined) left[key] = value;
		else text = merged;
	}

	return { text, left };
}

/** Nothing when the page cannot take the value. */
function withProperty(text: string, key: string, value: unknown): string | undefined {
	const name = key.toLowerCase();
	const own = valueOf(PropertyBlock.of(text).properties, key);

	if (isSameValue(own, value)) return text;
	if (FOR_ONE_PAGE.includes(name)) return undefined;
	if (name === "tags") return withNew(text, key, stringsOf(value));
	if (isEmpty(own)) return setProperties(text, { [key]: value });
	if (Array.isArray(own) || Array.isArray(value)) return addToProperty(text, key, [value].flat());
	if (name !== "created") return undefined;

	const [date, ownDate] = [value, own].map((each) => dateOfProperty(stringsOf(each)[0] ?? null));

	if (!date || !ownDate) return undefined;

	return date < ownDate ? setProperties(text, { [key]: value }) : text;
}

async function withSources(
	wiki: Wiki,
	page: PageText,
	key: string,
	value: unknown,
): Promise<string> {
	let { text } = page;

	for (const item of [value].flat()) {
		// YAML reads an unquoted [[link]] as a list inside a list.
		const source = Array.isArray(item) ? `[[${item.flat().join(", ")}]]` : item;

		if (typeof source === "string") text = await withSource(wiki, page.path, text, source);
		else if (source !== null) text = addToProperty(text, key, [source]);
	}

	return text;
}

/** Adds the names that neither the list nor `known` has in any case. */
function withNew(
	text: string,
	key: string,
	names: readonly string[],
	known: readonly string[] = [],
): string {
	const plain = (name: string): string => fold(name).replace(/^#/, "");
	const listed = stringsOf(valueOf(PropertyBlock.of(text).properties, key));
	const seen = new Set([...listed, ...known].map(plain));

	return addToProperty(
		text,
		key,
		names.filter((name) => !seen.has(plain(name)) && seen.add(plain(name))),
	);
}

function valueOf(properties: Properties, key: string): unknown {
	return Object.entries(properties).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

function isEmpty(value: unknown): boolean {
	return [value].flat().every((item) => item === null || item === undefined || item === "");
}
