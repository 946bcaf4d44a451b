import type { Modal } from "obsidian";

/** Each of our modals is in here while it is open. */
export const openModals = new Set<Modal>();

/** Obsidian leaves a plugin's modals on screen when it unloads. */
export function closeModals(): void {
	for (const modal of openModals) modal.close();
}

const awaited = new Set<string>();

/**
 * For a dialog that waits for the engine before it shows. A double click asks for it twice before
 * the first answer has come, and the second would lie under the first with what is soon out of date.
 */
export async function openOnce(dialog: string, open: () => Promise<unknown>): Promise<void> {
	if (awaited.has(dialog)) return;

	awaited.add(dialog);
	await open().finally(() => awaited.delete(dialog));
}
