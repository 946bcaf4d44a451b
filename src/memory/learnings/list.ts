import { splitFrontmatter } from "../../markdown/frontmatter";
import { tidyLines } from "../../markdown/lines";
import { isNote, stemOf } from "../../vault/paths";
import { memoryPath, type Memory } from "../memory";
import { fromProperties, type Learning } from "./learning";
import { asName } from "./names";
import { folderFor, ownersOf } from "./owners";
import { ALL_PROJECTS } from "./project-name";

type Shelf = Pick<Memory, "manifest" | "profile">;

const PROPERTIES = `
	SELECT path, key, value FROM files LEFT JOIN properties ON file = id
	WHERE path > ?1 || '/' AND path < ?1 || '0' AND role = 'memory'
	ORDER BY path, key, position`;

interface PropertyRow {
	readonly path: string;
	readonly key: string | null;
	readonly value: string | null;
}

/** Those for all projects lie in it, and each project has a folder in it. */
export function learningsFolder(memory: Pick<Memory, "profile">): string {
	return memoryPath(memory, "learnings");
}

/**
 * Every project's learnings, by path. It reads no note.
 *
 * @param asking A project, whose folder is then known for its own even if no note there says so.
 */
export function listLearnings(memory: Shelf, asking = ALL_PROJECTS): Learning[] {
	const notes = propertiesByPath(memory);
	const declared = new Map([...notes].map(([path, note]) => [path, note.get("project")?.[0]]));
	const ownerOf = ownersOf(learningsFolder(memory), declared, asking);

	return [...notes].map(([path, properties]) => ({
		name: asName(stemOf(path)),
		path,
		project: ownerOf(path),
		...fromProperties(stemOf(path), (key) => properties.get(key) ?? []),
	}));
}

/** Where a project's new learnings go. It is the `project` property that says whose they are. */
export function projectFolder(memory: Pick<Memory, "profile">, project: string): string {
	return folderFor(learningsFolder(memory), project);
}

/** Those with that name or path. A project's own hides one of the same name that is for all. */
export function named(learnings: readonly Learning[], text: string): Learning[] {
	const name = asName(text);
	const found = learnings.filter((each) => each.name === name || each.path === text);
	const own = found.filter(({ project }) => project !== ALL_PROJECTS);

	return own.length > 0 ? own : found;
}

/** A learning's body, as it was when the manifest last read the note. */
export async function readContent(
	{ search }: Pick<Memory, "search">,
	learning: Pick<Learning, "path">,
): Promise<string> {
	return contentOf(await search.textOf(learning));
}

export function contentOf(note: string): string {
	return tidyLines(note.slice(splitFrontmatter(note)?.bodyStart));
}

function propertiesByPath(memory: Shelf): Map<string, Map<string, string[]>> {
	const rows = memory.manifest.db.rows<PropertyRow>(PROPERTIES, learningsFolder(memory));
	const notes = new Map<string, Map<string, string[]>>();

	for (const { path, key, value } of rows.filter((row) => isNote(row.path))) {
		const properties = notes.get(path) ?? new Map<string, string[]>();

		notes.set(path, properties);
		if (key && value) properties.set(key, [...(properties.get(key) ?? []), value]);
	}

	return notes;
}
