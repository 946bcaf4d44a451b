import type { Plugin } from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import type { Runtime } from "../runtime";
import { openConnect, provideConnecting } from "./open-connect";

export function registerConnect(plugin: Plugin, runtime: Runtime, bridge: BridgeSwitch): void {
	const { app } = plugin;

	plugin.register(provideConnecting({ app, runtime, bridge }));
	plugin.addCommand({
		id: "connect-agent",
		name: "Connect an agent",
		callback: () => openConnect(app),
	});
}
