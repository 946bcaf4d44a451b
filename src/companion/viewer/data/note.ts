import * as z from "zod";
import { readFrontmatter, splitFrontmatter } from "../../../markdown/frontmatter";
import { fold, isNote, shownNameOf } from "../../../vault/paths";
import { prefixOf } from "../../../vault/wording";
import { openNote } from "../../../wiki/pages/open-note";
import type { Wiki } from "../../../wiki/wiki";
import { renderBody, type RenderedBody } from "../markdown/render";
import { Destinations } from "./destinations";
import { backlinksOf, entriesAt, type Entry } from "./entries";
import { propertiesOf, sourcesOf, type Property, type Source } from "./properties";
import { defineReading } from "./reading";
import { sliceOf, type Slice } from "./slices";

/** In characters. Past this, rendering holds up every other request, and a browser struggles. */
const LONGEST_SHOWN = 1_000_000;
const BACKLINKS_SHOWN = 20;

/** Any file within reach: a note, other text, or neither. */
export interface ShownFile extends Entry {
	readonly isPage: boolean;
	readonly size: number;
	readonly backlinks: Slice<Entry>;
	readonly note?: ShownNote;
	/** The content of a text file that is not a note. */
	readonly text?: string;
	/** Only the start is given. */
	readonly truncated: boolean;
}

export interface ShownNote extends RenderedBody {
	readonly tags: readonly string[];
	readonly properties: readonly Property[];
	readonly sources: readonly Source[];
	/** Why the properties cannot be read, and their text. */
	readonly invalid?: { readonly message: string; readonly line: number; readonly yaml: string };
}

export const note = defineReading(
	"note",
	{ path: z.string() },
	async (wiki, input): Promise<ShownFile> => {
		const { path, size, text: whole } = await openNote(wiki, input.path);
		const promised = await wiki.ingests.promisedArchives();
		const [entry = { path, title: shownNameOf(path), type: "" }] = entriesAt(wiki, [path]);
		const text = whole && prefixOf(whole, LONGEST_SHOWN);

		return {
			...entry,
			...(isNote(path) && text !== undefined
				? { note: shownNote(wiki, entry, text, new Destinations(wiki, path, promised)) }
				: { text }),
			isPage: wiki.layout.roleOf(path) === "page",
			size,
			backlinks: sliceOf(backlinksOf(wiki, path), 1, BACKLINKS_SHOWN),
			truncated: text !== whole,
		};
	},
);

function shownNote(wiki: Wiki, entry: Entry, text: string, destinations: Destinations): ShownNote {
	const { manifest, profile } = wiki;
	const { bodyStart = 0, yaml = "" } = splitFrontmatter(text) ?? {};
	const frontmatter = readFrontmatter(text);
	const properties = frontmatter.state === "valid" ? frontmatter.properties : {};
	const rendered = renderBody(text.slice(bodyStart), destinations);

	const tags = manifest.db.values<string>(
		"SELECT tag FROM tags WHERE file = ? ORDER BY position",
		manifest.files.get(entry.path)?.id ?? null,
	);

	const isTitleShown = fold(rendered.opening?.text ?? entry.title) === fold(entry.title);

	const shownElsewhere = [
		...profile.source_keys,
		...(isTitleShown ? profile.title_keys : []),
		...(tags.length > 0 ? ["tags"] : []),
		...(wiki.layout.roleOf(entry.path) === "page" ? ["type"] : []),
	];

	return {
		...rendered,
		tags,
		properties: propertiesOf(properties, shownElsewhere, destinations),
		sources: sourcesOf(wiki, entry.path, properties, destinations),
		invalid: frontmatter.state === "invalid" ? { ...frontmatter, yaml } : undefined,
	};
}
