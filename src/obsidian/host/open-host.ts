import { type App, Component, FileSystemAdapter, Platform, type TAbstractFile } from "obsidian";
import type { Git, Host, Lock } from "../../vault/host";
import { WorkBoard } from "../../vault/work";
import { Listeners } from "../listeners";
import { localId } from "../local-id";
import { AdapterDisk } from "./adapter-disk";
import { windowClock } from "./clock";
import type { Disk } from "./disk";
import { IndexedDbCache } from "./indexed-db-cache";
import { obsidianPdfReader } from "./pdf-reader";
import { PersonEdits } from "./person-edits";
import { createProcessLock } from "./process-lock";
import { VaultFiles } from "./vault-files";
import { VaultMetadata } from "./vault-metadata";

export interface ObsidianHost extends Host {
	/** Stops listening to Obsidian, and lets go of the cache. */
	close(): Promise<void>;
}

interface Device {
	readonly root: string;
	readonly deviceId: string;
	readonly lock: Lock;
	readonly disk: Disk;
	readonly git?: Git;
}

/** Call it after layout is ready. Before that, the Vault announces every file as new. */
export async function openHost(app: App): Promise<ObsidianHost> {
	const { root, deviceId, lock, disk, git } = await openDevice(app);
	const cache = new IndexedDbCache(app);
	const files = new VaultFiles(app, disk);
	const changes = new Listeners<[path: string]>();
	const events = new Component();

	events.load();

	const metadata = new VaultMetadata(app, events, (path) => changes.notify(path));
	watchVault(app, events, (path) => changes.notify(path));

	return {
		kind: "obsidian",
		vault: { name: app.vault.getName(), root },
		deviceId,
		files,
		metadata,
		cache,
		clock: windowClock,
		lock,
		watcher: { watch: (listener) => changes.add(listener) },
		person: new PersonEdits(app, events, files),
		work: new WorkBoard(),
		git,
		pdf: obsidianPdfReader(),

		async close() {
			events.unload();
			await cache.close();
		},
	};
}

async function openDevice(app: App): Promise<Device> {
	const { vault } = app;

	if (Platform.isDesktop && vault.adapter instanceof FileSystemAdapter) {
		const { openDesktop } = await import("../../node/desktop");

		return openDesktop(vault.adapter.getBasePath());
	}

	return {
		root: vault.getName(),
		deviceId: localId(app, "sparks-device"),
		lock: createProcessLock(),
		disk: new AdapterDisk(vault),
	};
}

function watchVault({ vault }: App, owner: Component, report: (path: string) => void): void {
	const reportFile = ({ path }: TAbstractFile): void => report(path === "/" ? "" : path);

	owner.registerEvent(vault.on("create", reportFile));
	owner.registerEvent(vault.on("modify", reportFile));
	owner.registerEvent(vault.on("delete", reportFile));
	owner.registerEvent(
		vault.on("rename", (file, oldPath) => {
			report(oldPath);
			reportFile(file);
		}),
	);
}
