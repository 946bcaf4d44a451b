import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Reads one of the three files that the store installs. */
export function readBuilt(name: "main.js" | "manifest.json" | "styles.css"): string {
	const path = fileURLToPath(new URL(`../../../${name}`, import.meta.url));
	if (!existsSync(path)) throw new Error(`${name} is missing. Run \`npm run build\` first.`);

	return readFileSync(path, "utf8");
}
