import { readArchive } from "../markdown/captures/archive";
import { dateOfProperty } from "../markdown/dates";
import { propertyLines, readFrontmatter, splitFrontmatter } from "../markdown/frontmatter";
import { collectionBlock, isGenerated } from "../markdown/generated";
import { readLedger, type LedgerLine } from "../markdown/ledger";
import type { NoteMetadata } from "../markdown/metadata";
import { aliasesOf, tagsOf } from "../markdown/properties";
import { measureProse } from "../markdown/prose";
import { findSecrets } from "../markdown/secrets/find-secrets";
import { lineCounter } from "../markdown/text";
import { findUrls, urlKey } from "../markdown/urls";
import { sha256 } from "../vault/bytes";
import { isSourceRole, type Layout, type Role } from "../vault/layout";
import { stemOf } from "../vault/paths";
import type { Profile } from "../vault/profile";
import { whyPropertiesAreUnread } from "../vault/unread-properties";
import { itemsOf, ORIGIN_KEYS, type FedItem } from "./items";
import { permalinkKey, quotationsOf, type PageQuotation } from "./quotations";
import { linkReference, pathMentions, sourceReferences, type Reference } from "./references";
import { signaturesOf, type Signatures } from "./signatures";
import { tornLinksIn } from "./torn-links";

const USUAL_KEYS = ["type", "tags", "aliases", "created"];

export interface PropertyItem {
	/** In lower case, since Obsidian takes `Title` and `title` for one property. */
	readonly key: string;
	readonly position: number;
	readonly value: string | null;
	readonly line: number;
}

export interface Frontmatter {
	readonly state: "missing" | "empty" | "valid" | "invalid";
	/** What is wrong with invalid YAML, or why what looks like properties is missing. */
	readonly message?: string;
	readonly line?: number;
}

/** All that the manifest keeps about one note. */
export interface NoteFacts {
	readonly metadata: NoteMetadata;
	readonly frontmatter: Frontmatter;
	readonly properties: readonly PropertyItem[];
	readonly title: string;
	readonly type: string | null;
	readonly maturity: string | null;
	readonly created: string | null;
	readonly updated: string | null;
	readonly prose: { readonly statements: number; readonly words: number };
	readonly generated: boolean;
	readonly tags: readonly string[];
	readonly aliases: readonly { readonly alias: string; readonly line: number }[];
	readonly references: readonly Reference[];
	readonly urlKeys: readonly string[];
	/** Only for a page that is not generated. */
	readonly signatures: Signatures | undefined;
	readonly captures: readonly { readonly id: string | null; readonly hash: string }[];
	readonly items: readonly FedItem[];
	readonly quotations: readonly PageQuotation[];
	readonly ledger: readonly LedgerLine[];
	readonly secrets: readonly { readonly line: number; readonly kind: string }[];
}

export interface Note {
	readonly path: string;
	readonly role: Role;
	readonly text: string;
	readonly metadata: NoteMetadata;
}

export async function factsOf(whole: Note, layout: Layout): Promise<NoteFacts> {
	const { profile } = layout;
	const note = withoutCollectionBlock(whole);
	const { path, role, text, metadata } = note;
	const properties = propertyItems(note);
	const generated = !isSourceRole(role) && isGenerated(text);

	const first = (keys: readonly string[]): string | null =>
		keys
			.map((key) => properties.find((item) => item.key === key && item.value)?.value)
			.find(Boolean) ?? null;

	const title = first(profile.title_keys) ?? stemOf(path);
	const aliases = aliasesOf(metadata.properties);

	return {
		metadata,
		frontmatter: frontmatterOf(note, profile),
		properties,
		title,
		type: first(["type"]),
		maturity: first(["maturity"]),
		created: dateOfProperty(first(["created"])) ?? null,
		updated: dateOfProperty(first(profile.updated_keys)) ?? null,
		prose: role === "page" && !generated ? measureProse(text) : { statements: 0, words: 0 },
		generated: role === "page" && generated,
		tags: tagsOf(metadata),
		aliases: aliases.map((alias) => ({
			alias,
			line: properties.find(({ key, value }) => key === "aliases" && value === alias)?.line ?? 1,
		})),
		references: [...referencesOf(note, properties, profile), ...tornReferencesOf(whole)],
		urlKeys: generated ? [] : urlKeysOf(note, properties),
		signatures: role === "page" && !generated ? signaturesOf(note, title, aliases) : undefined,
		captures: role === "archive" ? await capturesOf(text) : [],
		items: generated ? [] : itemsOf(note, properties, layout),
		quotations: role === "page" && !generated ? quotationsOf(text, profile) : [],
		ledger: role === "ledger" ? readLedger(text) : [],
		secrets: role === "page" || role === "memory" ? await secretsOf(text) : [],
	};
}

/**
 * What Sparks adds to a person's own collection is not that page's doing. Its links would hide
 * orphans, pass for citations, and make the page stale.
 */
function withoutCollectionBlock(note: Note): Note {
	const { role, text, metadata } = note;
	const block = isSourceRole(role) ? undefined : collectionBlock(text);

	if (!block) return note;

	// Blanks keep every later line and offset where it is.
	const blanks = text.slice(block.start, block.end).replace(/[^\n]/g, " ");
	const links = metadata.links.filter(({ start }) => start < block.start || start >= block.end);

	return {
		...note,
		text: text.slice(0, block.start) + blanks + text.slice(block.end),
		metadata: { ...metadata, links },
	};
}

function frontmatterOf({ text, metadata }: Note, profile: Profile): Frontmatter {
	if (metadata.properties) return { state: "valid" };

	const frontmatter = readFrontmatter(text);
	const keys = [...USUAL_KEYS, ...profile.title_keys, ...profile.source_keys];

	return frontmatter.state === "missing"
		? { state: "missing", message: whyPropertiesAreUnread(text, keys) }
		: frontmatter;
}

function valuesOf(properties: readonly PropertyItem[], keys: readonly string[]): string[] {
	return properties.flatMap(({ key, value }) => (value && keys.includes(key) ? [value] : []));
}

function propertyItems({ text, metadata }: Note): PropertyItem[] {
	if (!metadata.properties) return [];

	const lines = propertyLines(text);

	return Object.entries(metadata.properties).flatMap(([key, value]) => {
		const items: unknown[] = Array.isArray(value) && value.length > 0 ? value : [value];
		const { line = 1, itemLines = [] } = lines.get(key) ?? {};

		return items.map((item, position) => ({
			key: key.toLowerCase(),
			position,
			value: asText(item),
			line: itemLines[position] ?? line,
		}));
	});
}

function asText(item: unknown): string | null {
	if (item === null || item === undefined) return null;
	if (typeof item === "string") return item.trim() || null;
	if (!Array.isArray(item)) return JSON.stringify(item);

	// YAML reads an unquoted [[link]] as a list inside a list.
	const inner: unknown[] = item.flat(2);

	return inner.length === 0 ? null : `[[${inner.map(asText).join(", ")}]]`;
}

function referencesOf(
	{ role, text, metadata }: Note,
	properties: readonly PropertyItem[],
	profile: Profile,
): Reference[] {
	const isSource = (key: string): boolean => role === "page" && profile.source_keys.includes(key);
	const bySlot = new Map(properties.map((item) => [`${item.key}.${item.position}`, item]));
	const linked = new Set<PropertyItem | undefined>();

	const inProperties = metadata.propertyLinks.map(({ key: slot, link }) => {
		const item = itemAt(slot.toLowerCase(), bySlot);

		linked.add(item);

		return linkReference(item && isSource(item.key) ? "source" : "property", link, item?.line ?? 1);
	});

	const plainSources = properties
		.filter((item) => isSource(item.key) && !linked.has(item))
		.flatMap(({ value, line }) =>
			sourceValues(value).flatMap((each) => sourceReferences(each, line, profile)),
		);

	const inBody = metadata.links.map(({ embed, link, line }) =>
		linkReference(embed ? "embed" : "link", link, line),
	);

	const { bodyStart = 0, bodyLine = 1 } = splitFrontmatter(text) ?? {};
	const mentions = role === "page" ? pathMentions(text.slice(bodyStart), bodyLine, profile) : [];

	return [...inProperties, ...plainSources, ...inBody, ...mentions];
}

/** The links that a table has torn count in the graph, though Obsidian sees none. */
function tornReferencesOf({ role, text, metadata }: Note): Reference[] {
	const torn = role === "page" || role === "index" ? tornLinksIn(text, metadata) : [];

	return torn.map(({ path, line = 1 }) => linkReference("torn", path, line));
}

/** A slot is a key, then perhaps a position and deeper steps, joined by dots that a key may hold too. */
function itemAt(slot: string, items: ReadonlyMap<string, PropertyItem>): PropertyItem | undefined {
	const item = items.get(`${slot}.0`) ?? items.get(slot);

	return (
		item ?? (slot.includes(".") ? itemAt(slot.slice(0, slot.lastIndexOf(".")), items) : undefined)
	);
}

/** A source may be given as an object, such as `{path, title}`, which was kept as JSON. */
function sourceValues(value: string | null): string[] {
	if (!value?.startsWith('{"')) return value ? [value] : [];

	return [...value.matchAll(/:"([^"]+)"/g)].map((match) => match[1] ?? "");
}

function urlKeysOf({ role, text }: Note, properties: readonly PropertyItem[]): string[] {
	if (role !== "page" && role !== "source") return [];

	const holder = role === "page" ? text : valuesOf(properties, ORIGIN_KEYS).join("\n");
	const permalinks = role === "source" ? valuesOf(properties, ["url", "permalink"]) : [];

	return [
		...findUrls(holder).map(({ url }) => urlKey(url)),
		...permalinks.flatMap((path) => permalinkKey(path) ?? []),
	];
}

function capturesOf(text: string): Promise<NoteFacts["captures"]> {
	return Promise.all(
		readArchive(text).map(async (entry) => ({
			id: entry.id ?? null,
			hash: await sha256(entry.text),
		})),
	);
}

async function secretsOf(text: string): Promise<NoteFacts["secrets"]> {
	const lineOf = lineCounter(text);

	return (await findSecrets(text)).map(({ start, kind }) => ({ line: lineOf(start), kind }));
}
