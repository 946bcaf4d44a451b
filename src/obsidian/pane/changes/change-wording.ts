// How a change is spoken of, alike in the pane and in the dialogs.
import { shownNameOf } from "../../../vault/paths";
import { capitalised } from "../../../vault/wording";
import { isByHand, isByPerson, isOutside } from "../../../wiki/history/authors";
import type { ChangeSummary } from "../../../wiki/history/results";
import { dayAndHour } from "../../dates";

const NAMED_FILES = 3;

/** Any other action is shown by its own name. */
const KINDS = new Map([
	["ingest", { title: "Ingest", icon: "inbox" }],
	["write", { title: "Page written", icon: "file-pen" }],
	["edit", { title: "Page edited", icon: "pencil" }],
	["move", { title: "File moved", icon: "folder-input" }],
	["merge", { title: "Pages merged", icon: "merge" }],
	["delete", { title: "Page deleted", icon: "trash-2" }],
	["attach", { title: "Source added", icon: "paperclip" }],
	["fix", { title: "Lint findings fixed", icon: "wrench" }],
	["fmt", { title: "Properties tidied", icon: "wrench" }],
	["index", { title: "Index updated", icon: "list" }],
	["collections", { title: "Collections regenerated", icon: "list" }],
	["log", { title: "Log entry added", icon: "scroll-text" }],
	["capture", { title: "Captured", icon: "inbox" }],
	["tasks_add", { title: "Task added", icon: "list-plus" }],
	["done", { title: "Task completed", icon: "square-check" }],
	["ignore finding", { title: "Finding ignored", icon: "eye-off" }],
	["stop ignoring", { title: "Finding no longer ignored", icon: "eye" }],
	["save brief", { title: "Brief saved", icon: "newspaper" }],
	["add fact", { title: "Fact added", icon: "brain" }],
	["replace fact", { title: "Fact replaced", icon: "brain" }],
	["forget fact", { title: "Fact forgotten", icon: "eraser" }],
	["learn", { title: "Learning saved", icon: "lightbulb" }],
	["set document", { title: "Memory document written", icon: "brain" }],
	["consolidate", { title: "Memory documents filled", icon: "list-restart" }],
	["save session", { title: "Session saved", icon: "messages-square" }],
	["distill sessions", { title: "Sessions distilled", icon: "messages-square" }],
	["dismiss proposal", { title: "Proposal dismissed", icon: "x" }],
	["send signal", { title: "Signal sent", icon: "send" }],
	["acknowledge signal", { title: "Signal acknowledged", icon: "check" }],
	["upsert node", { title: "Graph node saved", icon: "network" }],
	["upsert edge", { title: "Graph edge saved", icon: "network" }],
	["delete node", { title: "Graph node deleted", icon: "trash-2" }],
	["delete edge", { title: "Graph edge deleted", icon: "trash-2" }],
	["init", { title: "Wiki set up", icon: "sparkles" }],
	["adopt", { title: "Vault adopted", icon: "sparkles" }],
	["restore", { title: "Your words restored", icon: "lock" }],
	["undo", { title: "Undo", icon: "undo-2" }],
	["outside", { title: "Changed on disk", icon: "hard-drive" }],
	["by hand", { title: "Changed by hand", icon: "user" }],
]);

export function kindOf({ action }: ChangeSummary): { title: string; icon: string } {
	return KINDS.get(action) ?? { title: capitalised(action), icon: "file-diff" };
}

export function isYours(change: ChangeSummary): boolean {
	return isByHand(change) || isByPerson(change);
}

export function authorOf(change: ChangeSummary): string {
	if (isYours(change)) return "By you";

	// An ingest whose only writes were made on disk has no other name to go by.
	return change.client === "outside" && change.outside ? "Outside Sparks" : `By ${change.client}`;
}

/** In words, so that neither colour nor an icon is the only sign. */
export function marksOf(change: ChangeSummary): string[] {
	const { undone, open, outside, incomplete } = change;

	return [
		undone === "wholly" && "Undone",
		undone === "partly" && "Partly undone",
		open && "Still open",
		outside && !isOutside(change) && "With outside writes",
		incomplete && "Start dropped",
	].filter((mark) => typeof mark === "string");
}

export function filesOf({ paths, paths_total: total }: ChangeSummary): string {
	const names = paths.slice(0, NAMED_FILES).map(shownNameOf);
	const rest = total - names.length;

	return rest > 0 ? `${names.join(", ")} and ${rest} more` : names.join(", ");
}

/** "By claude · Today, 14:05". */
export function bylineOf(change: ChangeSummary): string {
	return `${authorOf(change)} · ${dayAndHour(change.time)}`;
}
