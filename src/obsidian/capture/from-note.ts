// This file brings in the Markdown parser and the operations, so it is imported on first use.
import type { TFile } from "obsidian";
import { linkToPassage } from "../../markdown/captures/passage-link";
import { excerptEntry } from "../../markdown/captures/remark";
import { linkTo } from "../../markdown/escape";
import { reach } from "../../operations/capture";
import { isNote } from "../../vault/paths";
import { openEditors } from "../host/editors";
import { PERSON } from "../person";
import type { CaptureDesk } from "./desk";
import { LONGEST_DRAFT, newDraft } from "./draft";

/** Taken from the editor at once, since the person may go on typing. */
export interface Selected {
	readonly path: string;
	readonly note: string;
	readonly text: string;
	/** Where it starts, from 1. */
	readonly line: number;
}

export function captureSelection(desk: CaptureDesk, selected: Selected): Promise<void> {
	return desk.outbox.send(excerptEntry(linkOf(selected), selected.text));
}

export async function remarkOn(desk: CaptureDesk, selected: Selected): Promise<void> {
	const { path, text } = selected;
	const passage = { path, text, link: linkOf(selected) };

	const hint =
		(await isReachable(desk, path)) === false
			? "This note is outside the wiki, so your agent sees only the words that you selected."
			: undefined;

	desk.show(newDraft({ kind: "remark", text: "", passage, hint }));
}

/** A link is of no use to an agent that may not follow it, so a private note is offered as a copy. */
export async function captureFile(desk: CaptureDesk, file: TFile): Promise<void> {
	const link = linkTo(file.path);
	const reachable = await isReachable(desk, file.path);
	const note = !reachable && isNote(file.path) ? (await textOf(desk, file)).trim() : "";
	const isCopied = note !== "" && note.length <= LONGEST_DRAFT;

	const hint = isCopied
		? "Your agent gets this copy. The note itself stays as it is."
		: reachable === false
			? "This file is outside the wiki, so your agent cannot open it. To have it read, move it to a source folder."
			: "Add a few words, so that your agent knows what to do with it.";

	desk.show(
		newDraft({ kind: "file", text: isCopied ? excerptEntry(link, note) : `${link} `, hint }),
	);
}

function linkOf({ path, note, line }: Selected): string {
	return linkToPassage(path, note, line);
}

async function textOf({ app }: CaptureDesk, file: TFile): Promise<string> {
	return openEditors(app, file)[0]?.getViewData() ?? app.vault.cachedRead(file);
}

/** Undefined when the engine cannot tell without a wait, or there is no wiki. */
async function isReachable({ runtime }: CaptureDesk, path: string): Promise<boolean | undefined> {
	try {
		const { engine } = await runtime.session();

		return engine.state.phase === "ready" ? await engine.run(reach, { path }, PERSON) : undefined;
	} catch {
		return undefined;
	}
}
