import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { id, version } from "../../manifest.json";
import { temporaryPathIn } from "../node/temporary-files";
import { SparksError } from "../vault/errors";

/** The manifest comes last, so that Obsidian never finds it without the code. */
const PLUGIN_FILES = ["main.js", "styles.css", "manifest.json"];

export interface Installation {
	readonly plugin_folder: string;
	readonly version: string;
	readonly files: readonly string[];
	/** Whether the vault already lists the plugin as switched on. */
	readonly enabled: boolean;
}

/** Replaces the plugin's own three files, and so keeps its `data.json`. */
export function installPlugin(configFolder: string): Installation {
	// The bundle is `dist/sparks.js`.
	const packageRoot = dirname(__dirname);
	const folder = join(configFolder, "plugins", id);
	const missing = PLUGIN_FILES.find((name) => !existsSync(join(packageRoot, name)));

	if (missing !== undefined) {
		const message = `${join(packageRoot, missing)} is missing. Run "npm run build" there first.`;

		throw new SparksError("not_found", message);
	}

	mkdirSync(folder, { recursive: true });
	for (const name of PLUGIN_FILES) copyWhole(join(packageRoot, name), join(folder, name));

	return { plugin_folder: folder, version, files: PLUGIN_FILES, enabled: isEnabled(configFolder) };
}

function copyWhole(from: string, to: string): void {
	const draft = temporaryPathIn(dirname(to));

	try {
		copyFileSync(from, draft);
		renameSync(draft, to);
	} finally {
		rmSync(draft, { force: true });
	}
}

function isEnabled(configFolder: string): boolean {
	try {
		const list = readFileSync(join(configFolder, "community-plugins.json"), "utf8");

		return (JSON.parse(list) as string[]).includes(id);
	} catch {
		return false;
	}
}
