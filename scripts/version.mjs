// Run by `npm version`, once package.json has the new version: brings Obsidian's two files in step.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const write = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, "\t")}\n`);

const { version } = read("package.json");
const manifest = read("manifest.json");

if (!/^\d+\.\d+\.\d+$/.test(version)) {
	console.error(`Obsidian takes only versions such as 1.2.3, and this is ${version}.`);
	process.exit(1);
}

write("manifest.json", { ...manifest, version });
write("versions.json", { ...read("versions.json"), [version]: manifest.minAppVersion });
