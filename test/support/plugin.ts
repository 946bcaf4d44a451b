import { randomBytes } from "node:crypto";
import { Device, launch } from "../stand-in/node/launch";

type LaunchOptions = NonNullable<Parameters<typeof launch>[0]>;

export interface ClientOptions {
	name?: string;
	access?: "read" | "write";
	toolSets?: ("wiki" | "memory")[];
}

export interface PluginOptions extends Omit<LaunchOptions, "folder" | "files" | "device"> {
	/** Who gets a token. Default: one client, `agent`, with write access and both sets. */
	clients?: ClientOptions[];
	/** Default: a free one. */
	port?: number;
}

export type RunningPlugin = Awaited<ReturnType<typeof startPlugin>>;

/** A device on which the person has turned the bridge on and added these clients. */
export function deviceWithBridge({ clients = [{}], port }: PluginOptions = {}) {
	const records = clients.map((client, index) => ({
		id: `client${index}`,
		name: "agent",
		access: "write",
		toolSets: ["wiki", "memory"],
		...client,
	}));

	const tokens = records.map(() => randomBytes(24).toString("hex"));

	const device = new Device({
		localStorage: { "sparks-bridge": { version: 1, enabled: true, port, clients: records } },
		secrets: Object.fromEntries(records.map(({ id }, at) => [`sparks-client-${id}`, tokens[at]])),
	});

	return { device, tokens };
}

/**
 * Runs the built main.js on the stand-in, over a real folder, with the bridge on. It resolves once
 * the bridge listens; calls wait for the first indexing. Obsidian's cache and watcher stand still
 * until `obsidian.settle()`, unless `lag` is given.
 */
export async function startPlugin(folder: string, options: PluginOptions = {}) {
	const { clients, port, ...launchOptions } = options;
	const { device, tokens } = deviceWithBridge({ clients, port });
	const first = await launch({ ...launchOptions, folder, device });

	const url = await bridgeUrl(first).catch(async (error) => {
		await first.stop();
		throw error;
	});

	const plugin = {
		url,
		/** The first client's. */
		token: tokens[0],
		tokens,
		/** The stand-in. `restart` replaces it. */
		obsidian: first,

		/** Unloads the plugin and loads it afresh, as an update does. */
		async reload() {
			await plugin.obsidian.reloadPlugin();
			await bridgeUrl(plugin.obsidian);
		},

		/** Quits Obsidian, unless it has crashed, and starts it again. */
		async restart(changes: LaunchOptions = {}) {
			plugin.obsidian = await plugin.obsidian.restart(changes);
			await bridgeUrl(plugin.obsidian);
		},

		stop: () => plugin.obsidian.stop(),
	};

	return plugin;
}

/** Waits until the bridge is on, which is when the palette no longer offers to start it. */
export async function bridgeUrl(obsidian: Awaited<ReturnType<typeof launch>>): Promise<string> {
	while (obsidian.commands().some(({ id }) => id === "sparks:start-bridge")) {
		const failure = obsidian.notices().find((text) => text.includes("could not start"));
		if (failure) throw new Error(failure);

		await new Promise((resolve) => setTimeout(resolve, 10));
	}

	return `http://127.0.0.1:${obsidian.app.loadLocalStorage("sparks-bridge").port}/mcp`;
}

/** Waits on the promise by which one copy of the plugin tells the next that it has stopped. */
export function disable(obsidian: Awaited<ReturnType<typeof launch>>): Promise<void> {
	obsidian.disablePlugin();

	return obsidian.app[Symbol.for("sparks.shutdown")];
}
