import type { Command } from "commander";
import { DEFAULT_ADDRESS, portOf } from "../../companion/viewer/address";
import { messageOf } from "../../vault/errors";
import { findRoot } from "../open-vault";
import { optionsOf, type SharedOptions } from "../options";
import { present, warn } from "../output";
import { showProgress } from "../progress";
import { closingAfter } from "../run-tool";

interface ViewOptions extends SharedOptions {
	readonly addr: string;
	readonly open?: boolean;
}

export function addView(program: Command): void {
	program
		.command("view")
		.description("read the wiki in a browser on this machine")
		.option("--addr <host:port>", "where to listen; port 0 takes any free one", DEFAULT_ADDRESS)
		.option("--open", "open it in the browser")
		.action((_options, command: Command) => view(optionsOf<ViewOptions>(command)));
}

/** The viewer's operations are not tools, so they are never relayed to the plugin. */
async function view(options: ViewOptions): Promise<void> {
	const port = portOf(options.addr);
	const root = await findRoot(options);

	const { startViewer } = await import("../../companion/viewer/viewer");
	const { openBrowser } = await import("../../companion/viewer/open-browser");
	const viewer = await startViewer(root, port, showProgress);
	const { url, addr } = viewer;

	await closingAfter(viewer, () => {
		present({ url, addr, vault_root: root }, options.json, () => [
			`Showing ${root} at ${url}`,
			"Press Ctrl+C to stop.",
		]);

		if (options.open) {
			openBrowser(url).catch((error: unknown) => {
				warn(`could not open a browser (${messageOf(error)}), so go to ${url} yourself`);
			});
		}

		return untilASignal();
	});
}

function untilASignal(): Promise<never> {
	return new Promise(() => undefined);
}
