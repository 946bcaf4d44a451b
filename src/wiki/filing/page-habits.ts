// What the wiki's pages are like, so that a new one is like them.
import { folderOf, stemOf } from "../../vault/paths";
import type { Profile } from "../../vault/profile";
import { Usage } from "../adoption/usage";
import type { Wiki } from "../wiki";

const MOST_PLACES = 30;
const SLUG = /^[\p{Ll}\p{N}]+(?:-[\p{Ll}\p{N}]+)*$/u;

/** Where a new page can go, and the type that it has there. */
export interface PagePlace {
	readonly folder: string;
	readonly type?: string;
}

export interface NewPageForm {
	/** The likeliest first. Never empty. */
	readonly places: readonly PagePlace[];
	/** The required properties that Sparks cannot fill in, each with the value that most pages give. */
	readonly properties: Readonly<Record<string, string>>;
}

/** Every page but those that Sparks generates, in order of title. */
export function pagesToFileInto({ manifest }: Wiki): { path: string; title: string }[] {
	return manifest.db.rows(
		`SELECT path, title FROM files JOIN notes ON notes.file = files.id
		WHERE role = 'page' AND NOT generated ORDER BY folded_title, path`,
	);
}

export function newPageForm(wiki: Wiki): NewPageForm {
	const { profile } = wiki;
	const usage = new Usage(wiki.manifest, wiki.layout);
	const known = evidentKeys(profile);

	const usualValue = (key: string): string => {
		const [commonest] = usage.valuesOf(key);

		return commonest && commonest.pages > usage.pages / 2 ? commonest.value : "";
	};

	const places = placesIn(wiki, usage);
	const asked = profile.required.filter(
		(key) => !known.includes(key) || (key === "type" && places.some(({ type }) => !type)),
	);

	return { places, properties: Object.fromEntries(asked.map((key) => [key, usualValue(key)])) };
}

function evidentKeys({ title_keys, source_keys, updated_keys, maturities }: Profile): string[] {
	const maturity = maturities.length > 0 ? ["maturity"] : [];

	return ["type", "created", ...maturity, ...title_keys, ...source_keys, ...updated_keys];
}

/** Each folder that has pages, with its usual type, and then the types that have no page yet. */
function placesIn({ layout, profile }: Wiki, usage: Usage): PagePlace[] {
	const [home = ""] = profile.page_folders;
	const isAllowed = (type: string | null): boolean =>
		type === null
			? !profile.required.includes("type")
			: type !== "collection" && (profile.types.length === 0 || profile.types.includes(type));

	const inUse = usage
		.folders()
		.filter(({ type }) => isAllowed(type))
		.map(({ value, type }) => ({ folder: value.replace(/\/$/, ""), type: type ?? undefined }))
		.filter(({ folder }) => folder !== profile.collections_folder)
		.filter(
			({ folder, type }, at, all) =>
				all.findIndex((each) => each.folder === folder) === at ||
				all.findIndex((each) => each.type === type) === at,
		)
		.slice(0, MOST_PLACES);

	const unused = profile.types
		.filter((type) => isAllowed(type) && !inUse.some((place) => place.type === type))
		.map((type) => ({ folder: layout.folderFor(type) ?? home, type }));

	const places = [...inUse, ...unused];

	return places.length > 0 ? places : [{ folder: home }];
}

/** Whether most pages in the folder, or with none there in the wiki, are named like `worm-bin`. */
export function namesAreSlugs({ manifest }: Wiki, folder: string): boolean {
	const pages = manifest.db.values<string>("SELECT path FROM files WHERE role = 'page'");
	const near = pages.filter((path) => folderOf(path) === folder);
	const peers = near.length > 0 ? near : pages;

	return peers.filter((path) => SLUG.test(stemOf(path))).length > peers.length / 2;
}

export function pagesHaveTitleHeadings({ manifest }: Wiki): boolean {
	const [most] = manifest.db.values(
		`SELECT avg(EXISTS (SELECT 1 FROM headings WHERE file = files.id AND level = 1)) > 0.5
		FROM files JOIN notes ON notes.file = files.id WHERE role = 'page' AND NOT generated`,
	);

	return most === 1;
}

/** The key among these that a new page should have: a required one, or one that most pages have. */
export function usualKey({ manifest, profile }: Wiki, keys: readonly string[]): string | undefined {
	const isUsual = (key: string): boolean =>
		manifest.db.values(
			`SELECT avg(EXISTS (SELECT 1 FROM properties WHERE file = files.id AND key = ?)) > 0.5
			FROM files WHERE role = 'page'`,
			key,
		)[0] === 1;

	return keys.find((key) => profile.required.includes(key)) ?? keys.find(isUsual);
}

export function sourcesAreWikilinks({ manifest }: Wiki, key: string): boolean {
	const [most] = manifest.db.values(
		`SELECT avg(value LIKE '[[%') > 0.5 FROM properties JOIN files ON files.id = properties.file
		WHERE role = 'page' AND key = ? AND value NOT LIKE 'http%'`,
		key,
	);

	return most === 1;
}
