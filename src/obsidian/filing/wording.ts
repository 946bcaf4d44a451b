// How entries and choices read, in the dialog and in the pane alike.
import { stemOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { EntryChoice, SourceMark } from "../../wiki/filing/choices";
import { withLinkLabels } from "../labels";

const LINE_MARKUP = /^[\s>]*(?:#+ |(?:[-*+]|\d+[.)]) (?:\[.\] )?)?|^-{3,}$/gm;
const ADDRESS = /https?:\/\/(?:www\.)?([^\s/)>]+)[^\s)>]*/g;

export const MARK_NAMES: Record<SourceMark, string> = {
	ingest: "Ingested",
	skip: "Skipped",
	leave: "",
};

/** An entry's first words on one line, without list marks, and an address among them cut to its site. */
export function gistOf(text: string, length = 160): string {
	const words = withLinkLabels(text.slice(0, 4 * length))
		.replace(LINE_MARKUP, "")
		.replace(ADDRESS, (address, site: string) => (address === text ? address : site));

	return clip(words.replace(/\s+/g, " ").trim() || text, length);
}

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
