import type { PluginManifest } from "obsidian";
import { App } from "./app";
import type { Timers } from "./core/debounce";
import type { Device } from "./core/device";
import { guarded } from "./core/failures";
import { Platform } from "./core/platform";
import { openUrl } from "./core/protocol";
import { notInStandIn } from "./core/unimplemented";
import { Adapter, CapacitorAdapter, type Faults, FileSystemAdapter } from "./files/adapter";
import type { Disk } from "./files/disk";
import { Outside } from "./files/outside";
import { Plugin } from "./plugin";
import { pluginModules } from "./plugin-modules";
import { keyEvent } from "./ui/keymap";
import type { MarkdownView } from "./workspace/markdown-view";

export type Start = "warm" | "cold" | "mid-session" | "disabled";
export type PluginClass = new (app: never, manifest: PluginManifest) => unknown;

export interface Surroundings {
	disk: Disk;
	device: Device;
	faults: Faults;
	platform: typeof Platform;
	rootEl: HTMLElement;
	timers: Timers;
	/** Without it, the cache and the watcher stand still until `settle`. */
	lag?: number;
	manifest: PluginManifest;
	/** Evaluates the plugin afresh. `require` gives the modules that every platform has. */
	loadPlugin?: (require: (id: string) => unknown) => PluginClass;
}

/** An app with one plugin in it, and the hands of its user. Both harnesses are made of this. */
export class RunningApp {
	readonly app: App;
	readonly outside: Outside;
	readonly device: Device;
	readonly faults: Faults;
	readonly rootEl: HTMLElement;
	plugin?: Plugin;

	readonly #surroundings: Surroundings;
	#catchingUp: Promise<void> = Promise.resolve();
	#stopWatching?: () => void;

	constructor(surroundings: Surroundings) {
		const { disk, device, faults, platform, rootEl, timers } = surroundings;
		const desktopAdapter = disk.basePath ? FileSystemAdapter : Adapter;
		const adapter = new (platform.isDesktop ? desktopAdapter : CapacitorAdapter)(disk, faults);
		Object.assign(Platform, platform);

		this.#surroundings = surroundings;
		this.app = new App(adapter, device, rootEl, timers);
		this.outside = new Outside(disk);
		this.device = device;
		this.faults = faults;
		this.rootEl = rootEl;
	}

	async start(start: Start = "warm"): Promise<void> {
		const { vault, metadataCache, workspace } = this.app;

		// At start-up a plugin loads before the files do, and so hears `create` for each of them.
		if (start === "warm" || start === "cold") await this.#loadPlugin();

		await vault.noticeChanges([""]);
		if (start !== "cold") metadataCache.restore();
		await workspace.restoreLayout(this.device.panes);

		for (let early = 0; start === "cold" && early < 3; early++) {
			await vault.adapter.enqueue(() => metadataCache.trigger("resolved"));
		}

		this.#follow();
		if (start === "mid-session") await this.enablePlugin();
	}

	settle(): Promise<void> {
		return this.#catchUp([""]);
	}

	async enablePlugin(): Promise<void> {
		if (this.plugin) throw new Error("The plugin is already enabled.");

		await this.#loadPlugin();
		guarded(() => this.plugin?.onUserEnable());
	}

	disablePlugin(): void {
		this.plugin?.unload();
		this.plugin = undefined;
	}

	/** Leaves no time for the old instance to finish what its unload began. */
	reloadPlugin(): Promise<void> {
		this.disablePlugin();

		return this.#loadPlugin();
	}

	commands(): { id: string; name: string }[] {
		return this.app.palette.available().map(({ id, name }) => ({ id, name }));
	}

	/** The plugin's prefix may be left off. Waits for a promise that the command returns. */
	async runCommand(idOrName: string): Promise<void> {
		const available = this.app.palette.available();
		const command = available.find(({ id, name }) =>
			[id, name].some((full) => idOrName === full || idOrName === full.replace(/^[^:]*: ?/, "")),
		);
		if (!command) {
			throw new Error(
				`The palette does not offer "${idOrName}". It has: ${available.map(({ id }) => id).join(", ")}`,
			);
		}

		await this.app.palette.run(command);
	}

	/** Follows an `obsidian://` link. Answers whether its action has a handler. */
	openUrl(url: string): boolean {
		return openUrl(this.app, url);
	}

	notices(): string[] {
		return this.app.frame.notices.map(({ messageEl }) => messageEl.getText());
	}

	modal(): HTMLElement | null {
		return this.rootEl.findAll(".modal, .prompt").at(-1) ?? null;
	}

	openSettings(): HTMLElement {
		const dialog = this.app.settingsDialog;
		if (!dialog) throw new Error("No plugin has added a settings tab.");
		dialog.open();

		return dialog.tab.containerEl;
	}

	press(chord: string): void {
		const focused = document.activeElement;

		(focused && this.rootEl.contains(focused) ? focused : this.rootEl).dispatchEvent(
			keyEvent(chord),
		);
	}

	/** Goes to the note's tab, or opens one for it. */
	async openEditor(path: string): Promise<MarkdownView> {
		const { vault, workspace } = this.app;
		const file = vault.getFileByPath(path);
		if (file?.extension !== "md") throw new Error(`Obsidian knows no note at ${path}.`);

		const open = workspace
			.getLeavesOfType("markdown")
			.find((leaf) => leaf.view.getState().file === path);
		const leaf = open ?? workspace.getLeaf(workspace.getActiveFile() !== null);
		await leaf.openFile(file);

		return leaf.view as MarkdownView;
	}

	async type(path: string, text: string): Promise<MarkdownView> {
		const view = await this.openEditor(path);
		view.editor.setCursor(view.editor.lineCount());
		view.editor.replaceSelection(text);

		return view;
	}

	/** Ends all contact with the disk. */
	protected halt(): void {
		this.#stopWatching?.();
		this.app.vault.adapter.halt();
	}

	async #loadPlugin(): Promise<void> {
		const { loadPlugin, manifest, platform } = this.#surroundings;
		if (!loadPlugin) return;

		const modules = pluginModules(this.app.frame, platform);
		const Loaded = loadPlugin(
			(id) => modules[id] ?? notInStandIn(`On this platform, the module "${id}"`),
		);
		const dir = `${this.app.vault.configDir}/plugins/${manifest.id}`;

		const plugin = new Loaded(this.app as never, { ...manifest, dir });
		if (!(plugin instanceof Plugin)) throw new Error("The plugin's class does not extend Plugin.");

		this.plugin = plugin;
		await plugin.load();
	}

	#catchUp(paths: string[]): Promise<void> {
		const done = this.#catchingUp.then(async () => {
			await this.app.vault.noticeChanges(paths);
			await this.app.metadataCache.catchUp();
		});
		this.#catchingUp = done.catch(() => {});

		return done;
	}

	/** With a lag, catches up that long after the disk changes. */
	#follow(): void {
		const { disk, lag, timers } = this.#surroundings;
		if (lag === undefined) return;

		let changed: Set<string> | undefined;
		const schedule = () => {
			const paths = (changed = new Set());
			timers.setTimeout(() => {
				changed = undefined;
				guarded(() => this.#catchUp([...paths]));
			}, lag);

			return paths;
		};

		this.#stopWatching = disk.watch((path) => (changed ?? schedule()).add(path));
		schedule();
	}
}
