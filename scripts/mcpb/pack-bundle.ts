import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packExtension } from "@anthropic-ai/mcpb";
import plugin from "../../manifest.json";
import project from "../../package.json";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const MANIFEST = {
	manifest_version: "0.3",
	name: plugin.id,
	display_name: plugin.name,
	version: plugin.version,
	description: "Lets Claude keep a wiki in your Obsidian vault, with changes that you can undo.",
	long_description:
		"Claude files your inbox and sources into linked pages, and Sparks does the bookkeeping. " +
		"It works on the vault's folder, whether Obsidian is open or closed. " +
		"To begin, say: Use Sparks to ingest my inbox.",
	author: { name: plugin.author },
	license: project.license,
	server: {
		type: "node",
		entry_point: project.bin.sparks,
		mcp_config: {
			command: "node",
			args: [`\${__dirname}/${project.bin.sparks}`, "serve", "--vault", "${user_config.vault}"],
		},
	},
	user_config: {
		vault: {
			type: "directory",
			title: "Vault",
			description: "The folder of the Obsidian vault that has, or will have, your wiki.",
			required: true,
		},
	},
	// The server lists them, so that they have one source.
	tools_generated: true,
	prompts_generated: true,
	compatibility: {
		platforms: ["darwin", "win32", "linux"],
		runtimes: { node: project.engines.node },
	},
};

/** Packs what `npm run build` last made. */
export async function packBundle(outputPath: string): Promise<void> {
	const folder = mkdtempSync(join(tmpdir(), "sparks-mcpb-"));
	const write = (name: string, value: object) =>
		writeFileSync(join(folder, name), JSON.stringify(value, undefined, "\t"));

	try {
		// A dot-folder there is a cache of this machine's.
		const filter = (path: string) => !basename(path).startsWith(".");

		cpSync(join(ROOT, "dist"), join(folder, "dist"), { recursive: true, filter });
		cpSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
		write("manifest.json", MANIFEST);

		// Or Node would go by whichever package.json lies above the folder that it is unpacked in.
		write("package.json", { private: true, type: "commonjs" });

		if (!(await packExtension({ extensionPath: folder, outputPath, silent: true }))) {
			throw new Error(`Could not pack ${outputPath}.`);
		}
	} finally {
		rmSync(folder, { recursive: true, force: true });
	}
}
