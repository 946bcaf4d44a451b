import type { App } from "obsidian";

export const GUIDE_TYPE = "sparks-guide";

export async function openGuide({ workspace }: App): Promise<void> {
	await workspace.ensureSideLeaf(GUIDE_TYPE, "right", { active: true, reveal: true });
}
