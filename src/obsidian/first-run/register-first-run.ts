import type { Plugin } from "obsidian";
import { attempt } from "../notices";
import type { Runtime } from "../runtime";
import { GuideView } from "./guide-view";
import { GUIDE_TYPE, openGuide } from "./open-guide";
import { expectWelcome } from "./welcome";

export function registerFirstRun(plugin: Plugin, runtime: Runtime): void {
	plugin.registerView(GUIDE_TYPE, (leaf) => new GuideView(leaf, runtime));

	plugin.addCommand({
		id: "get-started",
		name: "Get started",
		callback: () => attempt(() => openGuide(plugin.app)),
	});

	expectWelcome(plugin);
}
