import type { Citation } from "../../manifest/citations";
import type { FileRecord } from "../../manifest/file-table";
import type { Manifest } from "../../manifest/manifest";
import { permalinkKey } from "../../manifest/quotations";
import { urlKey } from "../../markdown/urls";
import type { Layout } from "../../vault/layout";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import { sourceOf, type FrozenEntry } from "../ingest/store";
import type { Dependency } from "./dependents";
import { fileOrigin, type OpenOrigin, type Origin } from "./origin";

/** Of a folder, or of the chapters of a book. */
const MOST_FILES = 200;

/** Many sites have a page at `/about` or `/privacy`. */
const DISTINCT_PERMALINK = /[^/][/-][^/]/;

export interface WikiState {
	readonly manifest: Manifest;
	readonly layout: Layout;
	/** Those of the open ingest. */
	readonly entries: readonly FrozenEntry[];
}

export interface Grounds extends WikiState {
	/** Told of all that the answer rests on. */
	readonly dependOn: (dependency: Dependency) => void;
}

/** What a citation leads to. A page is left for the caller to follow. */
export type Lead = Origin | { readonly page: FileRecord; readonly formal: boolean };

export function leadsOf(citation: Citation, from: FileRecord, grounds: Grounds): Lead[] {
	const { kind, target, subpath, formal } = citation;
	const { manifest, layout, dependOn } = grounds;
	const outside: Origin = { name: target, reason: "outside" };

	if (kind === "words") return [outside];

	// A passing link to a site's front page names a product or a firm, and not a text.
	if (kind === "url")
		return formal || urlKey(target).includes("/") ? sourcesAt(target, grounds) : [];

	const file = manifest.links.citedBy(target, from.path, kind === "path");

	dependOn(`${file?.role === "page" ? "link" : "name"} ${linkKey(target)}`);
	if (file?.role === "page") return [{ page: file, formal }];

	const frozen = frozenEntries(citation, from, grounds);

	if (file) {
		const isEntry = frozen.length > 0 && subpath !== "";

		return isEntry ? frozen : [...originsIn(file, subpath, formal, grounds), ...frozen];
	}

	if (frozen.length > 0) return frozen;

	// Any other broken link is most likely to a page that has yet to be written.
	if (!formal) return layout.roleByFolder(target) === "source" ? [outside] : [];

	const inside = filesInside(target, manifest);

	dependOn(`folder ${target}`);
	if (inside.length === 0 || inside.length > MOST_FILES) return [outside];

	return inside.map((each) =>
		layout.isReachable(each.path) ? fileOrigin(each, "cited") : { name: target, reason: "private" },
	);
}

/** One more than is followed, if there are so many. */
export function filesInside(folder: string, { files }: Manifest): FileRecord[] {
	return files.pathsInside(folder, MOST_FILES + 1).flatMap((path) => files.get(path) ?? []);
}

/** The source that was saved from an address, and then those from below it. None without the first. */
export function filesSavedFrom(key: string, { db, files }: Manifest): FileRecord[] {
	// "0" is the character after "/".
	const rows = db.rows<{ file: number; url_key: string }>(
		`SELECT file, url_key FROM urls CROSS JOIN files ON files.id = file AND role = 'source'
		WHERE url_key >= ?1 AND url_key < ?1 || '0' AND (url_key = ?1 OR url_key > ?1 || '/')
		ORDER BY url_key, path LIMIT ?2`,
		key,
		MOST_FILES,
	);

	return rows[0]?.url_key === key ? rows.flatMap(({ file }) => files.withId(file) ?? []) : [];
}

function originsIn(file: FileRecord, subpath: string, formal: boolean, grounds: Grounds): Origin[] {
	const { path, role, hash } = file;

	if (!grounds.layout.isReachable(path)) return [{ name: path, reason: "private" }];
	if (!formal && ["index", "log", "tasks"].includes(role)) return [];

	// The entries of a day are sources in their own right. The sections of a paper are not.
	if (role !== "archive" || subpath === "") return [fileOrigin(file, "cited")];

	const entry = subpath.toLowerCase();

	return [
		{
			name: `${path}#${subpath}`,
			key: `${hash}#${entry}`,
			content: { file, entry },
			standing: "cited",
		},
	];
}

/** The prepared entries that a citation names, by their own id or by their day. */
function frozenEntries(citation: Citation, from: FileRecord, { entries }: Grounds): OpenOrigin[] {
	const { target, subpath } = citation;

	return entries
		.filter(({ id, archived }) => !archived && (subpath === "" || subpath.toLowerCase() === id))
		.filter(({ archive }) => fileKey(archive) === linkKey(target))
		.filter(({ archive }) => resolveLink(target, from.path, [archive]) !== undefined)
		.map((entry) => ({
			name: sourceOf(entry),
			key: sourceOf(entry),
			content: entry.content,
			standing: "cited",
		}));
}

/** The sources that were saved from an address. That of a book stands for its chapters too. */
function sourcesAt(url: string, grounds: Grounds): Origin[] {
	const key = urlKey(url);
	const saved = savedFrom(key, grounds);

	if (saved.length > 0) return saved.map((file) => fileOrigin(file, "cited"));

	const permalink = key.includes("/") ? permalinkKey(key.slice(key.indexOf("/"))) : undefined;
	const likely = permalink === undefined ? [] : savedFrom(permalink, grounds);
	const standing = DISTINCT_PERMALINK.test(permalink ?? "") ? "cited" : "guessed";

	return likely.length > 0
		? likely.map((file) => fileOrigin(file, standing))
		: [{ name: url, reason: "outside" }];
}

function savedFrom(key: string, { manifest, dependOn }: Grounds): FileRecord[] {
	const found = filesSavedFrom(key, manifest);

	dependOn(`url ${key}`);
	for (const { path } of found) dependOn(`name ${fileKey(path)}`);

	return found;
}
