import type { Timers } from "./core/debounce";
import { type Device, SecretStorage } from "./core/device";
import { unimplemented } from "./core/unimplemented";
import type { Adapter } from "./files/adapter";
import { FileManager } from "./files/file-manager";
import { Vault } from "./files/vault";
import { MetadataCache } from "./metadata/metadata-cache";
import { Frame } from "./ui/frame";
import { Keymap, Scope } from "./ui/keymap";
import type { SettingsDialog } from "./ui/setting-tab";
import { Commands } from "./workspace/commands";
import { Workspace } from "./workspace/workspace";

export class App {
	readonly scope = new Scope();
	readonly keymap: Keymap;
	readonly vault: Vault;
	readonly metadataCache: MetadataCache;
	readonly fileManager = new FileManager(this);
	readonly workspace: Workspace;
	readonly secretStorage: SecretStorage;
	lastEvent = null;

	// These three are not part of Obsidian's API.
	readonly frame: Frame;
	readonly palette: Commands;
	settingsDialog?: SettingsDialog;

	readonly #device: Device;

	constructor(adapter: Adapter, device: Device, rootEl: HTMLElement, timers: Timers) {
		this.#device = device;
		this.keymap = new Keymap(rootEl, () => this.workspace.activeLeaf?.view.scope ?? this.scope);
		this.frame = new Frame(rootEl, timers, this.keymap);
		this.vault = new Vault(adapter);
		this.metadataCache = new MetadataCache(this.vault);
		this.workspace = new Workspace(this, device, timers);
		this.palette = new Commands(this.workspace);
		this.secretStorage = new SecretStorage(device);
	}

	isDarkMode(): boolean {
		return document.body.hasClass("theme-dark");
	}

	loadLocalStorage(key: string): unknown {
		return structuredClone(this.#device.localStorage.get(key) ?? null);
	}

	saveLocalStorage(key: string, data: unknown): void {
		if (data === null || data === undefined) this.#device.localStorage.delete(key);
		else this.#device.localStorage.set(key, JSON.parse(JSON.stringify(data)));
	}
}

unimplemented(App, "renderContext");
