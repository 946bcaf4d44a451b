import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratchFolder } from "../node/scratch";

const SCRIPT = fileURLToPath(new URL("../../scripts/version.mjs", import.meta.url));

function setVersion(version) {
	const cwd = scratchFolder({
		"package.json": JSON.stringify({ version }),
		"manifest.json": JSON.stringify({ id: "sparks", version: "1.0.0", minAppVersion: "1.14.0" }),
		"versions.json": JSON.stringify({ "1.0.0": "1.13.0" }),
	});

	const { status } = spawnSync(process.execPath, [SCRIPT], { cwd });
	const read = (name) => JSON.parse(readFileSync(join(cwd, name), "utf8"));

	return { status, manifest: read("manifest.json"), versions: read("versions.json") };
}

it("a new version reaches the manifest, and older apps keep their last release", () => {
	expect(setVersion("1.1.0")).toEqual({
		status: 0,
		manifest: { id: "sparks", version: "1.1.0", minAppVersion: "1.14.0" },
		versions: { "1.0.0": "1.13.0", "1.1.0": "1.14.0" },
	});
});

it("a version that Obsidian would not take is refused", () => {
	expect(setVersion("1.1.0-beta.1")).toMatchObject({ status: 1, manifest: { version: "1.0.0" } });
});
