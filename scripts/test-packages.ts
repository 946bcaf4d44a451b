// Installs Sparks as a stranger would, from a packed file and from a git URL, and uses each install.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const CAPTURE = "Rye ferments faster than wheat.";

const scratch = mkdtempSync(join(tmpdir(), "sparks-packages-"));

function run(program: string, args: string[], cwd: string, env = process.env): string {
	return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function packedFile(): string {
	const [{ filename }] = JSON.parse(
		run("npm", ["pack", "--json", "--pack-destination", scratch], CHECKOUT),
	);

	return join(scratch, filename);
}

function tryInstall(name: string, spec: string): void {
	const [project, vault, home] = ["project", "vault", "home"].map((part) =>
		join(scratch, name, part),
	);

	const env = { ...process.env, HOME: home, SPARKS_HOME: home };
	const read = (path: string) => readFileSync(join(vault, path), "utf8");

	const sparks = (...args: string[]) =>
		JSON.parse(run(join(project, "node_modules/.bin/sparks"), [...args, "--json"], vault, env));

	for (const folder of [project, vault, home]) mkdirSync(folder, { recursive: true });
	writeFileSync(join(project, "package.json"), "{}\n");
	run("npm", ["install", "--no-audit", "--no-fund", spec], project);

	sparks("init");
	writeFileSync(join(vault, "inbox.md"), `${CAPTURE}\n`);

	const [{ source }] = sparks("ingest", "--prepare").entries;
	const content = `---\ntitle: Rye\nsources: ["${source}"]\n---\n${CAPTURE}\n`;

	sparks("call", "write", JSON.stringify({ path: "wiki/concepts/Rye.md", content }));

	const { archive_paths: archives } = sparks("ingest", "--finalize");

	assert.ok(read(archives[0]).includes(CAPTURE), "The capture is not in the archive.");
	assert.ok(!read("inbox.md").includes(CAPTURE), "The capture is still in the inbox.");
	assert.match(read("wiki/index.md"), /Rye/);

	sparks("install");

	for (const file of ["main.js", "manifest.json", "styles.css"]) {
		assert.ok(existsSync(join(vault, ".obsidian/plugins/sparks", file)), `${file} is missing.`);
	}

	console.log(`${name}: ran an ingest, and put the plugin into a vault.`);
}

try {
	tryInstall("packed", packedFile());

	// This one has only what is committed.
	tryInstall("git", `git+${pathToFileURL(CHECKOUT).href}`);
} finally {
	rmSync(scratch, { recursive: true });
}
