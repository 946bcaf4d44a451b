import {
	closeSync,
	fstatSync,
	openSync,
	readSync,
	renameSync,
	rmSync,
	writeFileSync,
} from "node:fs";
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

/**
 * The file is lines of JSON: this head, the patterns, and then a line for each learning. Before
 * them stands the head's length, so that the learnings, which are most of it, need not be read.
 */
interface Head {
	readonly version: number;
	readonly build: number | undefined;
	readonly root: string;
	readonly project: string;
	/** The files and folders that it was made from, as they follow `root`, and the stamp of each. */
	readonly sources: readonly string[];
	readonly stamps: readonly Stamp[];
	/** Where each later line starts, in bytes after the head, and then where the last ends. */
	readonly starts: readonly number[];
}

const VERSION = 2;
const LENGTH_DIGITS = 10;

/** Undefined, and `use` is not called, unless every file that the table was made from is as it was. */
export function withSavedTable<Result>(
	{ root, project }: Pick<Head, "root" | "project">,
	use: (table: TriggerTable) => Result,
): Result | undefined {
	let file: number | undefined;

	try {
		file = openSync(pathFor(root, project), "r");

		const table = currentTable(file, root, project);

		return table && use(table);
	} catch {
		return undefined;
	} finally {
		if (file !== undefined) closeSync(file);
	}
}

function currentTable(file: number, root: string, project: string): TriggerTable | undefined {
	const valueAt = (start: number, end: number): unknown => {
		const bytes = Buffer.allocUnsafe(end - start);

		return JSON.parse(bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, start)));
	};

	const body = LENGTH_DIGITS + (valueAt(0, LENGTH_DIGITS) as number);
	const head = valueAt(LENGTH_DIGITS, body) as Head;
	const { sources, stamps, starts } = head;
	const now = Date.now();

	const isCurrent =
		head.version === VERSION &&
		head.build === buildStamp() &&
		head.root === root &&
		head.project === project &&
		starts.at(-1) === fstatSync(file).size - body &&
		sources.every((source, at) => isSameStamp(stamps[at], stampOf(root + source, now)));

	if (!isCurrent) return undefined;

	const lineAt = (at: number): unknown =>
		valueAt(body + (starts[at] ?? 0), body + (starts[at + 1] ?? 0));

	return {
		patterns: lineAt(0) as TriggerTable["patterns"],
		learningAt: (position) => lineAt(position + 1) as ScreenedLearning,
	};
}

/** @param stamps By absolute path, and taken before the files were read. */
export function saveTable(
	{ root, project }: Pick<Head, "root" | "project">,
	stamps: ReadonlyMap<string, Stamp>,
	learnings: readonly ScreenedLearning[],
): void {
	const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;
	const lines = [learnings.map(({ patterns }) => patterns), ...learnings].map(lineOf);
	let end = 0;

	const head: Head = {
		version: VERSION,
		build: buildStamp(),
		root,
		project,
		sources: [...stamps.keys()].map((absolute) => absolute.slice(root.length)),
		stamps: [...stamps.values()],
		starts: [0, ...lines.map((line) => (end += Buffer.byteLength(line)))],
	};

	const length = lineOf(Buffer.byteLength(lineOf(head))).padStart(LENGTH_DIGITS);
	const path = pathFor(root, project);

	makePrivateFolder(dirname(path));

	const draft = temporaryPathIn(dirname(path));

	try {
		writeFileSync(draft, length + lineOf(head) + lines.join(""), { mode: OWNER_ONLY_FILE });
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
