import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { QUICK_START, SPARKS } from "./cli";

export const ERAS = ["2025", "2026"] as const;

export interface ConnectOptions {
	/** Default: 2025. */
	era?: (typeof ERAS)[number];
	/** What the client calls itself. */
	name?: string;
}

export type Connection = Awaited<ReturnType<typeof connect>>;

/** The SDK's own client, on the plugin's bridge. */
export function connectHttp(url: string, token: string, options: ConnectOptions = {}) {
	const requestInit = { headers: { Authorization: `Bearer ${token}` } };

	return connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** The SDK's own client, on the built `sparks serve` started in that folder. */
export function connectStdio(vault: string, args: string[] = [], options: ConnectOptions = {}) {
	const transport = new StdioClientTransport({
		command: process.execPath,
		args: [...QUICK_START, SPARKS, "serve", ...args],
		cwd: vault,
		env: process.env as Record<string, string>,
	});

	return connect(transport, options);
}

async function connect(transport, { era = "2025", name = "test-agent" }: ConnectOptions) {
	const mode = era === "2026" ? { pin: "2026-07-28" } : "legacy";
	const client = new Client({ name, version: "1.0.0" }, { versionNegotiation: { mode } });

	await client.connect(transport);

	const textOf = async (tool: string, args: object, shouldFail: boolean): Promise<string> => {
		const result = await client.callTool({ name: tool, arguments: { ...args } });
		const [{ text }] = result.content as [{ text: string }];

		if (Boolean(result.isError) === shouldFail) return text;

		throw new Error(`${tool} ${shouldFail ? "should have failed" : "failed"}: ${text}`);
	};

	return {
		client,

		/** The parsed JSON, or the Markdown. It rejects when the tool fails. */
		async call(tool: string, args: object = {}) {
			const text = await textOf(tool, args, false);

			return /^[{[]/.test(text) ? JSON.parse(text) : text;
		},

		/** The failure: `{ error, code, ... }`. It rejects when the tool succeeds. */
		fail: async (tool: string, args: object = {}) => JSON.parse(await textOf(tool, args, true)),

		close: () => client.close(),
	};
}
