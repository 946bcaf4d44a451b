import { join } from "node:path";
import { InvalidArgumentError, type Command } from "commander";
import { argumentOrFlag, OBSIDIAN_FOLDER } from "../find-vault";
import { findRoot } from "../open-vault";
import { optionsOf } from "../options";
import { present } from "../output";
import { installPlugin, type Installation } from "../plugin-files";

export function addInstall(program: Command): void {
	program
		.command("install")
		.description("put the Obsidian plugin into a vault, or update it there")
		.argument("[vault]", "a vault's folder, or the name of a known vault")
		.option(
			"--config-dir <name>",
			"the vault's configuration folder",
			configFolder,
			OBSIDIAN_FOLDER,
		)
		.action(async (vault: string | undefined, _options, command: Command) => {
			const options = optionsOf<{ configDir: string }>(command);
			const root = await findRoot({ ...options, vault: argumentOrFlag(vault, options.vault) });

			present(installPlugin(join(root, options.configDir)), options.json, installLines);
		});
}

/** Obsidian takes only a dot-name at the vault's root, and would find the plugin nowhere else. */
function configFolder(text: string): string {
	const name = /^(\.[^\\/]+)[\\/]?$/.exec(text)?.[1];
	if (name !== undefined && name !== "..") return name;

	throw new InvalidArgumentError("It must be a folder's name that starts with a dot, not a path.");
}

function installLines({ version, plugin_folder, enabled }: Installation): string[] {
	const next = enabled
		? "If Obsidian is open, turn Sparks off and on under Settings → Community plugins to load it."
		: "Open the vault in Obsidian. Under Settings → Community plugins, turn on community plugins, and then Sparks.";

	return [`Installed Sparks ${version} in ${plugin_folder}`, next];
}
