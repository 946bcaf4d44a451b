import type { Plugin } from "obsidian";
import { attempt } from "../notices";
import { openSelfCheck } from "./open-self-check";
import { leftoverTokens, Scratch } from "./scratch";

/** The self-check needs no engine, since it is most wanted where that cannot start. */
export function registerSelfCheck(plugin: Plugin): void {
	const { app } = plugin;

	plugin.addCommand({
		id: "self-check",
		name: "Run the self-check",
		callback: () => attempt(() => openSelfCheck(plugin)),
	});

	// The app was closed in the middle of a run. What cannot go now is tried again at the next start.
	for (const token of leftoverTokens(app)) {
		app.workspace.onLayoutReady(() => void new Scratch(app, token).remove());
	}
}
