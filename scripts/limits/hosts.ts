import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Client } from "@modelcontextprotocol/client";
import type { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { connectHttp, connectStdio } from "../../test/support/mcp-client";

const PLUGIN_PROCESS = fileURLToPath(new URL("plugin-process.ts", import.meta.url));
const TICKS_PER_SECOND = 100;

/** A built host in a process of its own. */
export interface HostProcess {
	readonly pid: number;
	readonly client: Client;
	stop(): Promise<void>;
}

export const HOSTS: Record<string, (folder: string) => Promise<HostProcess>> = {
	async Plugin(folder) {
		const child = spawn(process.execPath, ["--import", "tsx", PLUGIN_PROCESS, folder], {
			stdio: ["ignore", "pipe", "inherit"],
		});

		const ended = once(child, "exit");

		for await (const line of createInterface(child.stdout)) {
			const { url, token } = JSON.parse(line);
			const { client } = await connectHttp(url, token);

			const stop = async () => {
				child.kill("SIGKILL");
				await Promise.all([ended, client.close()]);
			};

			return { pid: child.pid!, client, stop };
		}

		throw new Error("The plugin did not start.");
	},

	async Command(folder) {
		const { client, close } = await connectStdio(folder, ["--vault", folder]);

		return { pid: (client.transport as StdioClientTransport).pid!, client, stop: close };
	},
};

/** What a process has used so far, as Linux counts it. */
export function usageOf(pid: number): { seconds: number; peakMb: number } {
	const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
	const [user, system] = stat.slice(stat.lastIndexOf(")")).split(" ").slice(12).map(Number);
	const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];

	return { seconds: (user + system) / TICKS_PER_SECOND, peakMb: Number(peakKb) / 1024 };
}
