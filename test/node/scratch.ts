import { spawn } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { onTestFinished, vi } from "vitest";

const NOBODY = 65_534;

export const bytes = (text: string) => new TextEncoder().encode(text);

/** A real folder with these files, removed when the test ends. */
export function scratchFolder(files: Record<string, string> = {}): string {
	const root = realpathSync(mkdtempSync(join(tmpdir(), "sparks-test-")));

	chmodSync(root, 0o777);
	writeFiles(root, files);
	onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

	return root;
}

export function writeFiles(root: string, files: Record<string, string>): void {
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(root, path)), { recursive: true });
		writeFileSync(join(root, path), text);
	}
}

/** Gives this test a Sparks home of its own, which does not exist yet. */
export function freshHome(home = join(scratchFolder(), "home")): string {
	vi.stubEnv("SPARKS_HOME", home);
	onTestFinished(() => void vi.unstubAllEnvs());

	return home;
}

/** Runs the action with no permission on the folder. Root has to give up its powers for that. */
export async function withoutAccessTo<Result>(folder: string, action: () => Promise<Result>) {
	const isRoot = process.geteuid() === 0;

	chmodSync(folder, 0o000);
	if (isRoot) process.seteuid(NOBODY);

	try {
		return await action();
	} finally {
		if (isRoot) process.seteuid(0);
		chmodSync(folder, 0o755);
	}
}

/** Bundles a script that imports from `src/node`, and gives a function that starts a process on it. */
export function childProgram(script: string) {
	const outfile = join(scratchFolder(), "child.cjs");
	const resolveDir = fileURLToPath(new URL("../../src/node", import.meta.url));

	buildSync({ stdin: { contents: script, resolveDir }, bundle: true, platform: "node", outfile });

	return (...args: string[]) => {
		const child = spawn(process.execPath, [outfile, ...args], { stdio: ["pipe", "pipe", 2] });
		let stdout = "";

		child.stdout.on("data", (chunk) => (stdout += chunk));
		onTestFinished(() => void child.kill("SIGKILL"));

		return {
			child,
			output: () => stdout,
			exited: new Promise((resolve) => child.on("close", resolve)),
		};
	};
}
