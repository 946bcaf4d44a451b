import { type App, MarkdownView } from "obsidian";
import { SparksError } from "../../../vault/errors";

/** What would end a link early, or cannot stand inside one. */
const UNFIT_FOR_ALIAS = /[\n[\]|]/;

/** The note that the person is writing in, if there is one. */
export function viewBeingEdited({ workspace }: App): MarkdownView | undefined {
	const view = workspace.getActiveViewOfType(MarkdownView);

	return view?.getMode() === "source" ? view : undefined;
}

/** In the person's own style of link. Selected text becomes the link's, or else stays before it. */
export function insertLink(app: App, { editor, file: from }: MarkdownView, path: string): void {
	const file = app.vault.getFileByPath(path);

	if (!file)
		throw new SparksError("not_found", `Obsidian cannot find ${path}, so no link was made.`);

	const selected = editor.getSelection();
	const kept = UNFIT_FOR_ALIAS.test(selected) ? selected : "";
	const link = app.fileManager.generateMarkdownLink(
		file,
		from?.path ?? "",
		"",
		kept ? "" : selected,
	);

	// For a file that is not a note, Obsidian may give an embed.
	editor.replaceSelection(kept + link.replace(/^!/, ""));
}
