import { mkdirSync } from "node:fs";
import type { Command } from "commander";
import { expandHome, realRoot, targetAt } from "../../node/disk-paths";
import { SparksError } from "../../vault/errors";
import type { InitResult } from "../../wiki/init";
import { argumentOrFlag, chosenVault, enclosingVault } from "../find-vault";
import { optionsOf } from "../options";
import { present, section } from "../output";
import { runTool } from "../run-tool";

export function addInit(program: Command): void {
	program
		.command("init")
		.description("make a wiki, or what one is missing; overwrites nothing")
		.argument("[folder]", "made if need be (default: the current folder)")
		.action(async (folder: string | undefined, _options, command: Command) => {
			const options = optionsOf(command);
			const named = chosenVault(argumentOrFlag(folder, options.vault));
			const vault = folder === undefined ? (named ?? currentFolder()) : madeFolder(folder);
			const result = await runTool<InitResult>({ ...options, vault }, "sparks_init");

			present(result, options.json, initLines);
		});
}

function madeFolder(folder: string): string {
	const path = expandHome(folder);

	if (targetAt(path)?.isFile()) {
		throw new SparksError("invalid_input", `${path} is a file. Give a folder.`);
	}

	mkdirSync(path, { recursive: true });

	return path;
}

/** Inside a vault, either folder could be meant, and a wrong guess would scatter files. */
function currentFolder(): string {
	const here = realRoot(process.cwd());
	const vault = enclosingVault() ?? here;
	if (vault === here) return here;

	throw new SparksError(
		"ambiguous",
		`This folder is inside the vault ${vault}. Run init there, or "sparks init ." for a separate wiki here.`,
	);
}

function initLines({ vault_root, created }: InitResult): string[] {
	if (created.length === 0) return [`The wiki in ${vault_root} is missing nothing.`];

	return [
		`The wiki in ${vault_root} is ready.`,
		...section("Created:", created),
		"",
		'In that folder, "sparks install" adds the Obsidian plugin, and "sparks serve" serves an agent.',
	];
}
