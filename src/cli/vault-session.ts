import { attachingFiles } from "../companion/attach-file";
import { inProject } from "../companion/in-project";
import { syncingNeo4j } from "../companion/neo4j/syncing-neo4j";
import { keepingSkillsInStep } from "../companion/skills/in-step";
import { relayOr } from "../mcp/relay";
import type { CallTool } from "../mcp/tool-call";
import type { FolderHost } from "../node/folder-host";
import type { Engine } from "../operations/engine";
import { SparksError } from "../vault/errors";
import { warn } from "./output";
import { showProgress } from "./progress";

export interface SessionOptions {
	/** For a session that answers many calls. */
	readonly watch?: boolean;
	readonly verbose?: boolean;
	/** The real paths of folders that files may be attached from, besides the working folder. */
	readonly allow?: readonly string[];
}

interface Folder {
	readonly host: FolderHost;
	readonly engine: Engine;
}

/**
 * Calls on one vault. Each goes to the plugin if its bridge is up at that moment, and otherwise to
 * an engine on the folder, which is not even loaded until a call needs it.
 */
export class VaultSession {
	readonly call: CallTool;
	readonly #warnedOf = new Set<string>();
	#folder: Promise<Folder> | undefined;
	#closed = false;

	constructor(
		readonly root: string,
		private readonly options: SessionOptions,
	) {
		const onEitherHost = relayOr(root, (...call) => this.#callOnFolder(...call));
		const withFiles = attachingFiles(root, options.allow ?? [], syncingNeo4j(onEitherHost));

		this.call = inProject(root, keepingSkillsInStep(root, withFiles));
	}

	/** Finishes the change in hand, and saves the manifest. */
	async close(): Promise<void> {
		this.#closed = true;

		const folder = await this.#folder?.catch(() => undefined);

		await folder?.engine.close();
	}

	async #callOnFolder(...call: Parameters<CallTool>): Promise<unknown> {
		if (this.#closed) throw new SparksError("busy", "Sparks is stopping, so the call was not run.");

		this.#folder ??= this.#openFolder().catch((error: unknown) => {
			this.#folder = undefined;

			throw error;
		});

		const { host, engine } = await this.#folder;

		try {
			return await engine.call(...call);
		} finally {
			this.#warnOfUnreadable(host);
		}
	}

	async #openFolder(): Promise<Folder> {
		if (this.options.verbose) warn("no bridge answered, so working on the folder");

		const { openFolderHost } = await import("../node/folder-host");
		const { createEngine } = await import("../operations/engine");

		const host = await openFolderHost(this.root, { watch: this.options.watch ?? false });
		const engine = createEngine(host);

		showProgress(engine);

		return { host, engine };
	}

	#warnOfUnreadable(host: FolderHost): void {
		for (const path of host.files.unreadable()) {
			if (this.#warnedOf.has(path)) continue;

			this.#warnedOf.add(path);
			warn(`no permission to read ${path}, so it is left out and links into it look broken`);
		}
	}
}
