import { SparksError } from "../../vault/errors";
import type { Host } from "../../vault/host";
import { checkPath, fold, folderOf, isNote } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { memoryPath, type Memory } from "../memory";
import { fileNameFor } from "../notes/names";

/** In code points. These two are given to every session, so they must stay small. */
export const BOUNDS = { MEMORY: 2_200, USER: 1_375 } as const;

export type BoundedName = keyof typeof BOUNDS;

export const BOUNDED_NAMES: readonly BoundedName[] = ["MEMORY", "USER"];

const FOLDERS = ["identity", "shared"];

/** Ends the name of a document's note where the plain name would take another note's links. */
const SUFFIX = " (memory).md";

/** All that reading a document takes. It needs no index, so a hook can afford it. */
export interface DocumentSource extends Pick<Memory, "profile"> {
	readonly host: Pick<Host, "files">;
}

export function boundOf(doc: string): number | undefined {
	return doc === "MEMORY" || doc === "USER" ? BOUNDS[doc] : undefined;
}

export function identityOf(agent: string): string {
	return `identity/${fileNameFor(agent) || "agent"}`;
}

/** Checks a name from outside, and spells it as `MEMORY`, `USER`, `identity/…` or `shared/…`. */
export function documentName(given: string): string {
	const [first = "", ...rest] = given.trim().replace(/\.md$/i, "").split("/");
	const name = rest.join("/").trim();

	if (rest.length === 0 && boundOf(first.toUpperCase())) return first.toUpperCase();
	if (fold(first) === "identity" && name !== "") return identityOf(name);
	if (fold(first) === "shared" && name !== "") return checkPath(`shared/${name}`);

	throw new SparksError(
		"invalid_input",
		`"${clip(given)}" is not a document. Give MEMORY, USER, identity/<agent> or shared/<name>.`,
	);
}

/** Where a new document goes: at the first path, unless the vault has a note of that name. */
export function homesOf(source: DocumentSource, doc: string): readonly [string, string] {
	return [memoryPath(source, `${doc}.md`), memoryPath(source, doc + SUFFIX)];
}

/** The note that holds a document, whatever the case of its name. */
export async function findDocument(
	source: DocumentSource,
	doc: string,
): Promise<string | undefined> {
	const { files } = source.host;
	const homes = homesOf(source, doc);

	for (const home of homes) if (await files.stat(home)) return home;
	if (boundOf(doc)) return undefined;

	const beside = await files.list(folderOf(homes[0]));

	return beside.find(({ path }) => homes.some((home) => fold(home) === fold(path)))?.path;
}

/** The identities and shared documents that exist, each with its note. */
export async function namedDocuments(
	source: DocumentSource,
): Promise<{ doc: string; path: string }[]> {
	const folders = FOLDERS.map((folder) => source.host.files.list(memoryPath(source, folder)));
	const start = memoryPath(source, "").length;

	return (await Promise.all(folders))
		.flat()
		.filter(({ path, linked }) => isNote(path) && !linked)
		.map(({ path }) => ({
			doc: path.slice(start, -(path.endsWith(SUFFIX) ? SUFFIX : ".md").length),
			path,
		}));
}
