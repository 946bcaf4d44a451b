import * as z from "zod";
import { SparksError } from "../vault/errors";
import type { ChangeDiff, ChangeReview, HistoryList, UndoResult } from "../wiki/history/results";
import { paging, shortText } from "./fields";
import { defineOperation } from "./operation";

export const history = defineOperation({
	name: "sparks_history",
	title: "List changes",
	description: "List changes, newest first, writes on disk included. With id, give one's diff.",
	input: z.strictObject({ id: shortText().optional(), path: shortText().optional(), ...paging }),
	set: "wiki",
	access: "read",
	freshness: "sweep",
	run: (): Promise<HistoryList | ChangeDiff> => unbuilt(),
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
	run: (): Promise<ChangeReview> => unbuilt(),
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
	freshness: "sweep",
	run: (): Promise<UndoResult> => unbuilt(),
});

function unbuilt(): never {
	throw new SparksError("internal", "History cannot be read yet.");
}
