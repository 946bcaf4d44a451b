import type { App, PaneType } from "obsidian";
import { SparksError } from "../vault/errors";

export interface Place {
	readonly path: string;
	/** From 1. */
	readonly line?: number;
}

/** Opens a file, with the cursor on the line. Unlike following a link, it never creates one. */
export async function openNote(
	{ vault, workspace }: App,
	{ path, line }: Place,
	pane: PaneType | boolean = false,
): Promise<void> {
	const file = vault.getFileByPath(path);

	if (!file) {
		throw new SparksError(
			"not_found",
			`Obsidian cannot find ${path}. It was moved or deleted, or has not been noticed yet.`,
		);
	}

	const leaf = workspace.getLeaf(pane);

	// `line` scrolls to it and marks it, in reading view too. `cursor` is for the editor.
	const at = line === undefined ? undefined : { line: line - 1, ch: 0 };
	const eState = at && { line: at.line, cursor: { from: at, to: at } };

	await leaf.openFile(file, { active: true, eState });
	workspace.setActiveLeaf(leaf, { focus: true });
}
