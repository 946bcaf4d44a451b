import type { App, Plugin } from "obsidian";
import { PROFILE_PATH } from "../../vault/profile";
import { attempt } from "../notices";
import { openGuide } from "./open-guide";

const WELCOMED = "sparks-welcomed";

/** The copies of the plugin that can show the guide. One may be turned off before layout is ready. */
const able = new WeakSet<Plugin>();

export function expectWelcome(plugin: Plugin): void {
	able.add(plugin);
	plugin.register(() => able.delete(plugin));
}

/**
 * Shows the guide once, in a vault that has not been set up. That it has is remembered in local
 * storage, since even `data.json` would be a write that nobody asked for.
 */
export async function welcome(plugin: Plugin): Promise<void> {
	const { app } = plugin;

	if (!able.has(plugin) || app.loadLocalStorage(WELCOMED) !== null) return;

	app.saveLocalStorage(WELCOMED, { version: 1 });

	if (!(await isSetUp(app)) && able.has(plugin))
		await attempt(() => openGuide(app, { asked: false }));
}

async function isSetUp({ vault }: App): Promise<boolean> {
	// It brings in a TOML parser.
	const { GO_CONFIG_PATH } = await import("../../vault/go-config");

	return [PROFILE_PATH, GO_CONFIG_PATH].some((path) => vault.getFileByPath(path) !== null);
}
