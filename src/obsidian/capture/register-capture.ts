import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";
import { CaptureDesk } from "./desk";

export function registerCapture(plugin: Plugin, runtime: Runtime): void {
	const desk = plugin.addChild(new CaptureDesk(plugin.app, runtime));

	plugin.addCommand({ id: "capture", name: "Quick capture", callback: () => desk.openTyped() });
}
