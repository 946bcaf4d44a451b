import type { Modal } from "obsidian";

/** Each of our modals is in here while it is open. */
export const openModals = new Set<Modal>();

/** Obsidian leaves a plugin's modals on screen when it unloads. */
export function closeModals(): void {
	for (const modal of openModals) modal.close();
}
