import { folderOf, shownNameOf, stemOf } from "../../../vault/paths";
import { listSome } from "../../../vault/wording";
import type { InboxView, WaitingEntry } from "../../../wiki/filing/look";
import { dayName } from "../../dates";
import { startFiling } from "../../filing/ingest-commands";
import { describeChoice, MARK_NAMES } from "../../filing/wording";
import { gistOf } from "../../labels";
import { attempt } from "../../notices";
import type { Workbench } from "../../person";
import { type Group, groupOf } from "../group";
import type { Item } from "../items";

export function inboxGroups(bench: Workbench, view: InboxView): Group[] {
	return [pagesWritten(view), entries(bench, view), sources(bench, view)];
}

function pagesWritten({ open }: InboxView): Group {
	return groupOf({ key: "inbox/pages", title: "Pages written" }, open?.pages ?? [], (page) => ({
		key: page.path,
		place: { path: page.path },
		icon: { id: page.isNew ? "file-plus" : "file-pen" },
		title: stemOf(page.path),
		aside: page.isNew ? "New" : "Changed",
	}));
}

function entries(bench: Workbench, view: InboxView): Group {
	const placed = [...view.entries.entries()];

	return groupOf({ key: "inbox/entries", title: "Entries" }, placed, ([at, entry]) => {
		const { text, date, line } = entry;
		const { icon, state } = stateOf(entry);
		const run = (): void => void attempt(() => startFiling(bench, { line }, at + 1));

		return {
			key: text,
			place: { path: view.inbox, line },
			icon,
			title: gistOf(text),
			detail: [date && dayName(date), state].filter(Boolean).join(" · "),
			keywords: [date, text].join("\n"),
			otherActions: [{ label: "File this entry", key: "f", icon: "folder-input", run }],
		};
	});
}

function stateOf({ cited_by, choice }: WaitingEntry): { icon: Item["icon"]; state?: string } {
	if (cited_by.length > 0) {
		return { icon: { id: "circle-check" }, state: `Cited by ${listSome(cited_by.map(stemOf), 3)}` };
	}

	const chosen = choice && describeChoice(choice);

	return { icon: { id: chosen?.icon ?? "circle" }, state: chosen?.text };
}

function sources(bench: Workbench, { sources: waiting, marks }: InboxView): Group {
	const run = (): void => void attempt(() => startFiling(bench, "sources"));
	const action = { label: "Choose", key: "c", run };

	return groupOf({ key: "inbox/sources", title: "Source files", action }, waiting, (source) => {
		const { path, reason } = source;

		return {
			key: path,
			place: { path },
			icon: { id: "file" },
			title: shownNameOf(path),
			detail: [
				folderOf(path),
				reason === "changed" && "Changed",
				MARK_NAMES[marks[path] ?? "leave"],
			]
				.filter(Boolean)
				.join(" · "),
		};
	});
}
