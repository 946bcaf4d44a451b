import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getMcpConfigForManifest, unpackExtension, validateManifest } from "@anthropic-ai/mcpb";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { packBundle } from "../../scripts/mcpb/pack-bundle";
import { folderWith, page, sampleWiki } from "../obsidian/sample-wiki";

it("sparks.mcpb is valid, asks for the vault, and does an ingest from an empty folder", async () => {
	const vault = folderWith(sampleWiki({ "inbox.md": "Rye likes a wet dough.\n" }));
	const mcpbPath = join(folderWith({}), "sparks.mcpb");
	const installed = folderWith({});

	await packBundle(mcpbPath);
	await unpackExtension({ mcpbPath, outputDir: installed, silent: true });

	expect(validateManifest(installed)).toBe(true);
	expect(existsSync(join(installed, "dist/pdf/thread.mjs"))).toBe(true);
	expect(existsSync(join(installed, "dist/.cache"))).toBe(false);

	const manifest = JSON.parse(readFileSync(join(installed, "manifest.json"), "utf8"));
	const host = { manifest, extensionPath: installed, systemDirs: {}, pathSeparator: "/" };

	expect(await getMcpConfigForManifest({ ...host, userConfig: {} })).toBeUndefined();

	const { command, args } = await getMcpConfigForManifest({ ...host, userConfig: { vault } });
	const { HOME, SPARKS_HOME } = process.env;
	const client = new Client({ name: "claude-ai", version: "1.0.0" });
	const call = async (name, input = {}) =>
		JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);

	await client.connect(
		new StdioClientTransport({ command, args, cwd: installed, env: { HOME, SPARKS_HOME } }),
	);
	onTestFinished(() => client.close());

	const [entry] = (await call("sparks_prepare_ingest")).entries;

	await call("sparks_write", { path: "wiki/Rye.md", content: page("Rye") });
	await call("sparks_edit", { path: "wiki/Rye.md", add_source: entry.source });
	await call("sparks_finalize_ingest");

	const read = (path) => readFileSync(join(vault, path), "utf8");

	expect(read("inbox.md")).not.toContain("wet dough");
	expect(read(entry.source.split("#")[0])).toContain("Rye likes a wet dough.");
	expect(read("wiki/Rye.md")).toContain(entry.source.split("#")[1]);
});
