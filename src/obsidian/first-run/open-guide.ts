import type { App } from "obsidian";

export const GUIDE_TYPE = "sparks-guide";

/** Shows the first steps in the sidebar. Unless it was asked for, it leaves the keyboard alone. */
export async function openGuide({ workspace }: App, { asked = true } = {}): Promise<void> {
	const leaf = await workspace.ensureSideLeaf(GUIDE_TYPE, "right", { active: asked, reveal: true });

	await leaf.loadIfDeferred();
	if (asked) leaf.view.setEphemeralState({ focus: true });
}
