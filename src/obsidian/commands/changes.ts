import { Notice } from "obsidian";
import { history } from "../../operations/history";
import type { HistoryList } from "../../wiki/history/results";
import { confirmUndo } from "../modals/undo/undo-modal";
import { PERSON, type Workbench } from "../person";

/** It passes over undos and what they took back, so that running it again goes further back. */
export async function undoLastChange(bench: Workbench): Promise<void> {
	let cursor: string | undefined;

	do {
		const list = (await bench.engine.run(history, { cursor }, PERSON)) as HistoryList;
		const last = list.changes.find(({ undoes, undone }) => !undoes && undone !== "wholly");

		if (last) return confirmUndo(bench, last);

		cursor = list.next_cursor;
	} while (cursor);

	new Notice("There is no change to undo.");
}
