import { dateOfProperty } from "../../markdown/dates";
import { readFrontmatter } from "../../markdown/frontmatter";
import { isGenerated } from "../../markdown/generated";
import { readLog } from "../../markdown/log-entries";
import type { BodyLink } from "../../markdown/metadata";
import { parseNote } from "../../markdown/parse-note";
import { stringsOf } from "../../markdown/properties";
import { splitLink } from "../link-resolver";
import { clip } from "../wording";
import { isFolderOf } from "./names";

/** Raise this whenever `traitsOf` changes, so that saved traits are worked out again. */
export const TRAITS_VERSION = 1;

const CHARACTERS_READ = 12_000;
const LINKS_KEPT = 10;

const FOLDER_MENTION = /(?:^|[\s"'`([/])([a-z]{4,12})\//gi;
const WIKI_WORK = /ingest|\blint\b|摄入|摄取|收录|录入/i;

/** The little that inference needs of a note. Most edits leave it as it is. */
export interface Traits {
	/** The properties that have a value, in lower case. */
	readonly keys: readonly string[];
	/** Those of the keys whose value is a date. */
	readonly dateKeys: readonly string[];
	readonly type: string;
	/** It is generated, or its properties cannot be read, so it shows nothing of the conventions. */
	readonly atypical: boolean;
	/** The first few links to other notes. */
	readonly links: readonly { readonly target: string; readonly markdown: boolean }[];
	/** The likely folders of sources that it names, such as `archive`. */
	readonly stores: readonly string[];
	readonly hasDatedEntries: boolean;
	readonly speaksOfIngest: boolean;
	readonly speaksOfWiki: boolean;
}

/** It uses Sparks' own parser on both hosts, so that they agree even while Obsidian is indexing. */
export function traitsOf(whole: string): Traits {
	const text = whole.slice(0, CHARACTERS_READ);
	const { properties, links } = parseNote(text);

	const values = Object.entries(properties ?? {})
		.filter(([, value]) => hasValue(value))
		.map(([key, value]) => ({ key: key.toLowerCase(), value }));

	const folders = [...text.matchAll(FOLDER_MENTION)].map(([, name = ""]) => name.toLowerCase());

	return {
		keys: values.map(({ key }) => key),
		dateKeys: values.filter(({ value }) => dateOfProperty(value)).map(({ key }) => key),
		type: clip(stringsOf(values.find(({ key }) => key === "type")?.value)[0] ?? ""),
		atypical: isGenerated(text) || (!properties && readFrontmatter(text).state === "invalid"),
		links: links.flatMap(linkToNote).slice(0, LINKS_KEPT),
		stores: [...new Set(folders)].filter((name) => isFolderOf("stores", name)),
		hasDatedEntries: readLog(text).length > 0,
		speaksOfIngest: WIKI_WORK.test(text),
		speaksOfWiki: /wiki/i.test(text),
	};
}

function hasValue(value: unknown): boolean {
	return [value].flat(2).some((item) => (typeof item === "string" ? item.trim() : item !== null));
}

function linkToNote({ link, original, embed }: BodyLink): Traits["links"] {
	const { path } = splitLink(link);
	const markdown = !original.startsWith("[[");

	// A clipping is full of Markdown links to the other pages of its site.
	if (embed || path === "" || (markdown && !path.endsWith(".md"))) return [];

	return [{ target: path, markdown }];
}
