import * as z from "zod";
import { firstThatFit, sizeOf } from "../vault/fitting";
import { ChangeList, type ListedChange, type Reader } from "../wiki/history/change-list";
import { diffOf } from "../wiki/history/diff";
import { fileChangesOf } from "../wiki/history/file-changes";
import { newIssuesOf } from "../wiki/history/new-issues";
import type { ChangeDiff, ChangeReview, HistoryList, UndoResult } from "../wiki/history/results";
import { undoChange } from "../wiki/history/undo/undo";
import type { Wiki } from "../wiki/wiki";
import { paging, shortText } from "./fields";
import { defineOperation, type Caller } from "./operation";
import { budgetFor, cursorAt, paginate, positionOf, type PageRequest } from "./paging";
import { checkIsPerson } from "./permission";

const USUAL_CHANGES = 50;
const USUAL_FILES = 50;

/** For the fields around a page, and its cursor. */
const FRAME = 200;

const BEHIND =
	"Some writes on disk are not listed yet, since the vault is locked or cannot be written to.";

export const history = defineOperation({
	name: "sparks_history",
	title: "List changes",
	description: "List changes, newest first, writes on disk included. With id, give one's diff.",
	input: z.strictObject({ id: shortText().optional(), path: shortText().optional(), ...paging }),
	set: "wiki",
	access: "read",
	freshness: "sweep",

	async run(wiki, { id, path, ...page }, caller): Promise<HistoryList | ChangeDiff> {
		const { list, frame } = await currentList(wiki, caller);
		const room = budgetFor(caller, page.limit) - FRAME;

		if (id !== undefined) return diffPage(wiki, list, list.find(id, path), page, room);

		const { items: changes, ...rest } = paginate(
			list.touching(path),
			({ place }) => place,
			{ limit: USUAL_CHANGES, ...page },
			room - sizeOf(frame),
			(change) => list.summarise(change),
		);

		return { changes, ...rest, ...frame };
	},
});

/** Every change with all of its files, which the pane filters. It is not in the catalogue. */
export const wholeHistory = defineOperation({
	name: "sparks_whole_history",
	title: "List every change",
	description: "List every change, newest first, with all of its files.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",

	async run(wiki, _input, caller): Promise<HistoryList> {
		const { list, frame } = await currentList(wiki, caller);
		const changes = list
			.touching(undefined)
			.map((each) => ({ ...list.summarise(each), paths: each.paths }));

		return { changes, total: changes.length, ...frame };
	},
});

/** Whole texts are too much for a model, so this is the person's, and not in the catalogue. */
export const review = defineOperation({
	name: "sparks_review",
	title: "Review a change",
	description: "Give each file's text before and after a change, and its new lint findings.",
	input: z.strictObject({ id: shortText(), path: shortText().optional(), ...paging }),
	set: "wiki",
	access: "read",
	freshness: "watch",

	async run(wiki, { id, path, limit = USUAL_FILES, cursor }, caller): Promise<ChangeReview> {
		checkIsPerson(caller, "Only the person reviews. Call sparks_history with the id.");

		await wiki.recorder.catchUp();

		const list = await ChangeList.read(wiki, readerOf(caller));
		const change = list.find(id, path);
		const start = positionOf(cursor);
		const files = await fileChangesOf(wiki, change, change.paths.slice(start, start + limit));
		const issues = await newIssuesOf(wiki, files);

		return {
			...list.summarise(change),
			files: files.map((file) => ({ ...file, new_issues: issues.get(file.path) ?? [] })),
			next_cursor: start + limit < change.paths.length ? cursorAt(start + limit) : undefined,
		};
	},
});

export const undo = defineOperation({
	name: "sparks_undo",
	title: "Undo a change",
	description: "Take back a change or a whole ingest, or one path of it. Later edits are kept.",
	input: z.strictObject({
		id: shortText(),
		path: shortText().optional(),
		dry_run: z.boolean().optional(),
	}),
	set: "wiki",
	access: "write",
	writes: ({ dry_run }) => !dry_run,
	destructive: true,
	commits: true,
	freshness: "sweep",

	async run(wiki, { id, path, dry_run: dryRun = false }, caller): Promise<UndoResult> {
		const request = { id, path, dryRun, client: caller.name, reader: readerOf(caller) };
		const result = await undoChange(wiki, request);

		return { ...result, files: firstThatFit(result.files, budgetFor(caller) * 0.8) };
	},
});

function readerOf({ bounded, toolSets }: Caller): Reader {
	return { isAgent: bounded, reachesMemory: toolSets.includes("memory") };
}

/** Here `limit` counts files, and the cursor holds a file's number and a place in its diff. */
async function diffPage(
	wiki: Wiki,
	list: ChangeList,
	change: ListedChange,
	{ limit = Infinity, cursor }: PageRequest,
	room: number,
): Promise<ChangeDiff> {
	const summary = list.summarise(change);
	const request = { from: positionOf(cursor), files: limit, room: room - sizeOf(summary) };
	const { diff, next } = await diffOf(wiki, change, request);

	return { ...summary, diff, next_cursor: next === undefined ? undefined : cursorAt(next) };
}

/** The frame tells what the list lacks. */
async function currentList(
	wiki: Wiki,
	caller: Caller,
): Promise<{ list: ChangeList; frame: Pick<HistoryList, "dropped" | "warnings"> }> {
	const isCurrent = await wiki.recorder.catchUp();
	const list = await ChangeList.read(wiki, readerOf(caller));
	const warnings = [...list.warnings, ...(isCurrent ? [] : [BEHIND])];

	return { list, frame: { dropped: list.dropped, warnings } };
}
