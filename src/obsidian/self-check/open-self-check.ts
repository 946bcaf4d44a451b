import type { Plugin } from "obsidian";

/** Opens the dialog that offers to run the self-check. */
export async function openSelfCheck({ app, manifest }: Plugin): Promise<void> {
	const { SelfCheckModal } = await import("./self-check-modal");

	new SelfCheckModal(app, manifest.version).open();
}
