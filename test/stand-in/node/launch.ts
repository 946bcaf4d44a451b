import { IDBFactory } from "fake-indexeddb";
import { Device } from "../core/device";
import { failureListeners } from "../core/failures";
import { providePdfJs } from "../core/pdf-js";
import { describePlatform, type PlatformName } from "../core/platform";
import type { Faults } from "../files/adapter";
import type { Disk } from "../files/disk";
import { MemoryDisk } from "../files/memory-disk";
import { type Files, Outside } from "../files/outside";
import { type PluginClass, RunningApp, type Start } from "../running-app";
import { MarkdownView } from "../workspace/markdown-view";
import { readBuilt } from "./built-plugin";
import { FolderDisk } from "./folder-disk";
import { importPdfJs } from "./pdf-js";
import { Renderer } from "./renderer";

export { Device };

providePdfJs(importPdfJs);

export interface LaunchOptions {
	folder?: string;
	files?: Files;
	plugin?: { code: string } | PluginClass | false;
	start?: Start;
	lag?: number;
	device?: Device;
	platform?: PlatformName;
	faults?: Faults;
}

export async function launch(options: LaunchOptions = {}): Promise<NodeApp> {
	const disk = options.folder ? new FolderDisk(options.folder) : new MemoryDisk();
	new Outside(disk).writeAll(options.files ?? {});

	return launchOn(disk, options);
}

async function launchOn(disk: Disk, options: LaunchOptions): Promise<NodeApp> {
	const running = new NodeApp(disk, options);

	try {
		await running.start(options.start);
	} catch (error) {
		running.crash();
		throw error;
	}

	return running;
}

export class NodeApp extends RunningApp {
	readonly errors: unknown[] = [];

	readonly #options: LaunchOptions;
	readonly #renderer: Renderer;
	readonly #collect = (error: unknown) => void this.errors.push(error);

	constructor(disk: Disk, options: LaunchOptions) {
		const { device = new Device(), platform = "desktop", faults = {}, lag } = options;
		const plugin = options.plugin ?? { code: readBuilt("main.js") };
		const renderer = new Renderer(platform, (device.indexedDB ??= new IDBFactory()));

		const loadPlugin = (require: (id: string) => unknown) =>
			typeof plugin === "object"
				? renderer.evaluate(plugin.code, require)
				: (plugin as PluginClass);

		super({
			disk,
			device,
			faults,
			lag,
			platform: describePlatform(platform),
			rootEl: document.body.createDiv("stand-in-window"),
			timers: renderer.window,
			manifest: JSON.parse(readBuilt("manifest.json")),
			loadPlugin: plugin ? loadPlugin : undefined,
		});

		// Code run from source sees the process's own globals, which can serve only the latest app.
		Reflect.set(globalThis, "indexedDB", device.indexedDB);
		Reflect.set(window, "indexedDB", device.indexedDB);

		this.#options = options;
		this.#renderer = renderer;
		failureListeners.add(this.#collect);
	}

	async restart(changes: Omit<LaunchOptions, "folder" | "files"> = {}): Promise<NodeApp> {
		await this.stop();

		return launchOn(this.app.vault.adapter.disk, {
			...this.#options,
			device: this.device,
			...changes,
		});
	}

	async stop(): Promise<void> {
		if (this.rootEl.isConnected) await this.#quit().finally(() => this.crash());

		if (this.errors.length > 0) {
			throw new AggregateError(
				this.errors,
				`Errors went unhandled in the app: ${this.errors.join("; ")}`,
			);
		}
	}

	crash(): void {
		this.halt();
		this.#renderer.close();
		this.rootEl.remove();
		failureListeners.delete(this.#collect);
	}

	async #quit(): Promise<void> {
		const { workspace, vault } = this.app;
		const tasks: Promise<unknown>[] = [];

		workspace.trigger("quit", {
			add: (task: () => Promise<unknown>) => tasks.push(task()),
			addPromise: (task: Promise<unknown>) => tasks.push(task),
		});
		workspace.iterateAllLeaves(
			({ view }) => view instanceof MarkdownView && tasks.push(view.save()),
		);
		await Promise.all(tasks);

		this.device.panes = workspace.saveLayout();
		this.disablePlugin();
		workspace.iterateAllLeaves((leaf) => leaf.view.unload());
		await vault.adapter.drain();
	}
}
