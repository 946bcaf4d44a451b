import { type App, MarkdownView, type TFile } from "obsidian";

/** The editors that are loaded, of one note or of all. A deferred tab has none, and no typing. */
export function openEditors(app: App, file?: TFile): MarkdownView[] {
	return app.workspace
		.getLeavesOfType("markdown")
		.map((leaf) => leaf.view)
		.filter((view) => view instanceof MarkdownView)
		.filter((view) => file === undefined || view.file === file);
}

/**
 * Saves only the editors that were typed into. An editor holds its text with LF endings and no byte
 * order mark, so saving one that was merely opened could rewrite the note.
 */
export async function saveEditors(app: App, file?: TFile): Promise<void> {
	for (const view of openEditors(app, file)) {
		// A view can also show a file from outside the vault.
		if (!view.file || app.vault.getFileByPath(view.file.path) !== view.file) continue;

		const saved = await app.vault.cachedRead(view.file).catch(() => undefined);

		if (saved !== undefined && asInEditor(saved) !== asInEditor(view.getViewData())) {
			await view.save();
		}
	}
}

/** Gives a test of whether anything has been typed into the note since now. */
export function watchTyping(app: App, file: TFile): () => boolean {
	const before = openEditors(app, file).map((view) => ({ view, text: view.getViewData() }));

	return () => before.some(({ view, text }) => view.file === file && view.getViewData() !== text);
}

export function asInEditor(text: string): string {
	return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
