import { type Plugin, TFile } from "obsidian";
import { attempt } from "../notices";
import type { Runtime } from "../runtime";
import type { SourceTest } from "./sources";

/** The item in a source's file menu. It is offered once the vault has been indexed. */
export class SourceMenu {
	readonly #runtime: Runtime;
	#isSource: SourceTest | undefined;

	constructor(plugin: Plugin, runtime: Runtime) {
		const { app } = plugin;

		const show = async (path: string): Promise<void> => {
			const { engine } = await runtime.session();
			const { showRestingOn } = await import("./sources");

			await showRestingOn({ app, engine }, path);
		};

		this.#runtime = runtime;

		plugin.registerEvent(
			app.workspace.on("file-menu", (menu, file) => {
				if (!this.#isSource) void this.prepare();
				if (!(file instanceof TFile) || !this.#isSource?.(file.path)) return;

				menu.addItem((item) =>
					item
						.setTitle("Show what rests on this source")
						.setIcon("network")
						.onClick(() => attempt(() => show(file.path))),
				);
			}),
		);
	}

	/** Never rejects: a failure to start or to index is reported where it happens. */
	async prepare(): Promise<void> {
		try {
			const { engine } = await this.#runtime.session();
			const { testForSources } = await import("./sources");

			await engine.started;
			if (engine.state.phase === "ready") this.#isSource = await testForSources(engine);
		} catch {
			this.#isSource = undefined;
		}
	}
}
