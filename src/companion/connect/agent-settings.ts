import { homedir } from "node:os";
import type { AgentClient, System } from "../../mcp/agent-clients";
import { configPath } from "../../mcp/agent-config";
import { hookHost, type HookHost } from "../hooks/hosts";
import { SettingsFile } from "./settings-file";

export interface FileOutcome {
	readonly path: string;
	readonly change: "created" | "changed" | "unchanged";
}

/** An agent's settings files. All are read before any is written. */
export class AgentSettings {
	readonly servers: SettingsFile;
	/** Absent for an agent that has none. The file may be the same as that of its servers. */
	readonly hooks?: { readonly host: HookHost; readonly file: SettingsFile };

	constructor({ id, config }: AgentClient) {
		const account = { system: process.platform as System, home: homedir(), env: process.env };
		const host = hookHost(id);

		this.servers = new SettingsFile(configPath(config, account), config.format);

		if (host) {
			const path = configPath({ ...config, ...host.settings }, account);
			const file =
				path === this.servers.path ? this.servers : new SettingsFile(path, host.settings.format);

			this.hooks = { host, file };
		}
	}

	get outcomes(): FileOutcome[] {
		return this.#files.map(({ path, isChanged, existed }) => {
			const change = existed ? "changed" : "created";

			return { path, change: isChanged ? change : "unchanged" };
		});
	}

	/** Writes the files and then runs `finish`. If any of that fails, the files are put back. */
	async save(finish: () => void): Promise<void> {
		const undoings: (() => Promise<unknown>)[] = [];

		try {
			for (const file of this.#files) if (file.isChanged) undoings.push(await file.save());

			finish();
		} catch (error) {
			await Promise.allSettled(undoings.map((undo) => undo()));

			throw error;
		}
	}

	get #files(): SettingsFile[] {
		return [...new Set([this.servers, this.hooks?.file ?? this.servers])];
	}
}
