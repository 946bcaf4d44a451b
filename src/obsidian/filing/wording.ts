// How choices read, in the dialog and in the pane alike.
import { stemOf } from "../../vault/paths";
import type { EntryChoice, SourceMark } from "../../wiki/filing/choices";

export const MARK_NAMES: Record<SourceMark, string> = {
	ingest: "Ingested",
	skip: "Skipped",
	leave: "",
};

export function describeChoice(choice: EntryChoice): { icon: string; text: string } {
	switch (choice.kind) {
		case "page":
			return { icon: "file-text", text: stemOf(choice.path) };
		case "new":
			return { icon: "file-plus", text: `${choice.title} (new)` };
		case "task":
			return { icon: "square-check", text: "Tasks" };
		case "archive":
			return { icon: "archive", text: "Archive only" };
		case "leave":
			return { icon: "inbox", text: "Stays in the inbox" };
	}
}
