import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { makePrivateFolder, OWNER_ONLY_FILE, sparksHome } from "../../node/home";
import { temporaryPathIn } from "../../node/temporary-files";
import type { ScreenedLearning } from "./learning-reader";
import { buildStamp, isSameStamp, stampOf, type Stamp } from "./stamps";

/** The learnings that hold in one project, laid out so that a prompt parses only what it matches. */
export interface TriggerTable {
	/** For each learning, one for each of its triggers. */
	readonly patterns: readonly (readonly string[])[];
	learningAt(position: number): ScreenedLearning;
}

/** The file's first line. A line of JSON for each learning follows. */
interface Head {
	readonly version: number;
	readonly build: number | undefined;
	readonly root: string;
	readonly project: string;
	/** The files and folders that it was made from, as they follow `root`, and the stamp of each. */
	readonly sources: readonly string[];
	readonly stamps: readonly Stamp[];
	readonly patterns: TriggerTable["patterns"];
	/** Where each learning's line starts, in bytes after the head, and then where the last ends. */
	readonly starts: readonly number[];
}

const VERSION = 1;

/** Undefined unless every file that it was made from is still as it was. */
export function savedTable(root: string, project: string): TriggerTable | undefined {
	try {
		const file = readFileSync(pathFor(root, project));
		const body = file.subarray(file.indexOf("\n") + 1);
		const head = JSON.parse(file.toString("utf8", 0, file.length - body.length)) as Head;
		const { sources, stamps, patterns, starts } = head;
		const now = Date.now();

		const isCurrent =
			head.version === VERSION &&
			head.build === buildStamp() &&
			head.root === root &&
			head.project === project &&
			starts.at(-1) === body.length &&
			sources.every((source, at) => isSameStamp(stamps[at], stampOf(root + source, now)));

		const learningAt = (at: number): ScreenedLearning =>
			JSON.parse(body.toString("utf8", starts[at], starts[at + 1])) as ScreenedLearning;

		return isCurrent ? { patterns, learningAt } : undefined;
	} catch {
		return undefined;
	}
}

/** @param stamps By absolute path, and taken before the files were read. */
export function saveTable(
	{ root, project }: Pick<Head, "root" | "project">,
	stamps: ReadonlyMap<string, Stamp>,
	learnings: readonly ScreenedLearning[],
): void {
	const lines = learnings.map((learning) => `${JSON.stringify(learning)}\n`);
	let end = 0;

	const head: Head = {
		version: VERSION,
		build: buildStamp(),
		root,
		project,
		sources: [...stamps.keys()].map((absolute) => absolute.slice(root.length)),
		stamps: [...stamps.values()],
		patterns: learnings.map(({ patterns }) => patterns),
		starts: [0, ...lines.map((line) => (end += Buffer.byteLength(line)))],
	};

	const path = pathFor(root, project);

	makePrivateFolder(dirname(path));

	const draft = temporaryPathIn(dirname(path));

	try {
		writeFileSync(draft, `${JSON.stringify(head)}\n${lines.join("")}`, { mode: OWNER_ONLY_FILE });
		renameSync(draft, path);
	} finally {
		rmSync(draft, { force: true });
	}
}

/** Two tables that come to share a name only take turns, since the head says whose it is. */
function pathFor(root: string, project: string): string {
	const ending = (text: string): string => text.replace(/[^\w-]+/g, "-").slice(-80);

	return join(sparksHome(), "triggers", `${ending(root)}.${ending(project)}.jsonl`);
}
