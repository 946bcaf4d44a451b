import { onTestFinished } from "vitest";
import { openHost } from "../../../src/obsidian/host/open-host";
import { launch } from "../../stand-in/node/launch";

/** The Obsidian host from source, on an app with no plugin, with every report of its watcher. */
export async function hostOn(options) {
	const obsidian = await launch({ plugin: false, ...options });
	const host = await openHost(obsidian.app);
	const reported: string[] = [];

	host.watcher.watch((path) => reported.push(path));

	onTestFinished(async () => {
		await host.close();
		await obsidian.stop();
	});

	return { obsidian, host, reported };
}
