import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { peerScript } from "../../peer";
import { runFts5 } from "../fts5";
import { type Figures, searchFigures, timeQueries, type Trial } from "./trial";

const MCPVAULT = ["@bitbonsai/mcpvault", "0.16.0"] as const;

/** It reads every page for each search, so it gets only the first queries: fewer in a big vault. */
const MCPVAULT_READS = 200_000;
const MCPVAULT_TIMEOUT_MS = 600_000;

export async function measurePeers(trial: Trial): Promise<Figures> {
	return { ...measureFts5(trial), ...(await measureMcpvault(trial)) };
}

function measureFts5({ folder, pages, queries }: Trial): Figures {
	const notes = pages.map((path) => {
		const [, properties, body] = readFileSync(join(folder, path), "utf8").split(/^---$/m);

		return { path, title: basename(path, ".md"), tags: /^tags: (.*)/m.exec(properties)[1], body };
	});

	const { buildMilliseconds, answers } = runFts5(notes, [...queries]);
	const times = answers.map(({ milliseconds }) => milliseconds);

	return { "FTS5: building its index": buildMilliseconds, ...searchFigures("FTS5", times) };
}

async function measureMcpvault({ folder, pages, queries }: Trial): Promise<Figures> {
	const client = new Client({ name: "bench", version: "1.0.0" });
	const args = [peerScript(...MCPVAULT), folder];
	const share = queries.slice(0, Math.max(2, MCPVAULT_READS / pages.length));

	const search = async (query: string) => {
		const { isError, content } = await client.callTool(
			{ name: "search_notes", arguments: { query, limit: 10, pathPrefix: "wiki" } },
			{ timeout: MCPVAULT_TIMEOUT_MS },
		);

		if (isError) throw new Error(`mcpvault failed: ${JSON.stringify(content)}`);
	};

	await client.connect(new StdioClientTransport({ command: process.execPath, args }));

	try {
		// Not timed, as the first search of the others is not.
		await search(queries.at(-1));

		return searchFigures("mcpvault", await timeQueries(share, search));
	} finally {
		await client.close();
	}
}
