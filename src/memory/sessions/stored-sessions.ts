import { SparksError } from "../../vault/errors";
import { compareText, fold, isNote, stemOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { ALL_PROJECTS, projectName } from "../learnings/project-name";
import { memoryPath, type Memory } from "../memory";
import { textOf } from "../notes/format";

/** What the manifest knows of a session's note, which the person may have renamed or edited. */
export interface Session {
	readonly id: string;
	readonly title: string;
	readonly path: string;
	readonly agent?: string;
	readonly project?: string;
	readonly started?: string;
	readonly updated?: string;
	/** How many were saved, including any that have since been deleted. */
	readonly turns: number;
}

export interface StoredSession extends Session {
	/** Of the turns as they were saved. */
	readonly digest?: string;
}

const CANDIDATES = 5;

export function sessionsFolder(memory: Memory): string {
	const path = memoryPath(memory, "sessions");

	return memory.manifest.files.spellingOf(path) ?? path;
}

/** The latest first, and as the disk has them now, whether or not the watcher has told us. */
export async function storedSessions(memory: Memory): Promise<StoredSession[]> {
	const { files, db } = memory.manifest;

	await memory.tracker.catchUp([sessionsFolder(memory)]);

	return files
		.pathsInside(sessionsFolder(memory))
		.filter((path) => isNote(path) && files.get(path)?.role === "memory" && files.get(path)?.hash)
		.map((path) => {
			const rows = db.rows<{ key: string; value: string | null }>(
				"SELECT key, value FROM properties WHERE file = ? AND position = 0",
				files.get(path)?.id ?? 0,
			);

			return sessionAt(path, Object.fromEntries(rows.map(({ key, value }) => [key, value])));
		})
		.sort((a, b) => timeOf(b) - timeOf(a) || compareText(a.path, b.path));
}

export function sessionAt(
	path: string,
	properties: Readonly<Record<string, unknown>>,
): StoredSession {
	const text = (key: string): string | undefined =>
		clip(textOf(properties[key]) ?? "") || undefined;

	return {
		id: text("session") ?? stemOf(path),
		title: text("title") ?? stemOf(path),
		path,
		agent: text("agent"),
		project: text("project"),
		started: text("started"),
		updated: text("updated"),
		turns: Number(/^\d{1,9}$/.exec(text("turns") ?? "")?.[0] ?? 0),
		digest: text("digest"),
	};
}

/** By its id, or else by its path, its title or the start of its id. */
export async function findSession(memory: Memory, wanted: string): Promise<Session> {
	const all = await listSessions(memory);
	const exact = all.find(({ id, path }) => id === wanted || path === wanted);
	const near = all.filter(
		({ id, title, path }) =>
			id.startsWith(wanted) || [title, stemOf(path)].map(fold).includes(fold(wanted)),
	);
	const idsOf = (sessions: readonly Session[]): string[] =>
		sessions.slice(0, CANDIDATES).map(({ id }) => id);
	const found = exact ?? (near.length === 1 ? near[0] : undefined);

	if (found) return found;

	if (near.length > 1) {
		throw new SparksError(
			"ambiguous",
			`${near.length} sessions fit "${clip(wanted)}". Give the whole id of one.`,
			{
				candidates: idsOf(near),
			},
		);
	}

	throw new SparksError(
		"not_found",
		`There is no session "${clip(wanted)}". List the sessions for their ids.`,
		{
			candidates: idsOf(all),
		},
	);
}

/** Every session, or those of one project, the latest first. */
export async function listSessions(memory: Memory, project?: string): Promise<Session[]> {
	return (await storedSessions(memory))
		.filter((session) => project === undefined || isOfProject(session, projectName(project)))
		.map((session) => ({ ...session, digest: undefined }));
}

/** `shop` will do for `github.com/acme/shop`. */
function isOfProject({ project = "" }: Session, name: string): boolean {
	return name === ALL_PROJECTS || `/${projectName(project)}`.endsWith(`/${name}`);
}

function timeOf({ updated, started }: Session): number {
	return Date.parse(updated ?? started ?? "") || 0;
}
