import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The built command. `npm run build` makes it. */
export const SPARKS = fileURLToPath(new URL("../../dist/sparks.js", import.meta.url));

/**
 * A test's run ends before optimised SQLite is ready, and compiling it takes a core. The scripts
 * that measure get Node as it is.
 */
export const QUICK_START = process.env.VITEST ? ["--liftoff-only"] : [];

export interface RunOptions {
	/** Default: the temporary home folder, which is no vault. */
	cwd?: string;
	input?: string;
	/** Added to this process's environment. */
	env?: Record<string, string | undefined>;
}

export interface Run {
	code: number | null;
	stdout: string;
	stderr: string;
}

/** Runs the built `sparks` command to its end. It does not reject when the command fails. */
export function runSparks(args: readonly string[], options: RunOptions = {}): Promise<Run> {
	const child = spawn(process.execPath, [...QUICK_START, SPARKS, ...args], {
		cwd: options.cwd ?? process.env.HOME,
		env: { ...process.env, ...options.env },
	});

	let stdout = "";
	let stderr = "";

	child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
	child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));

	// A command need not read its input.
	child.stdin.on("error", () => undefined).end(options.input);

	return new Promise((resolve, reject) => {
		child.on("error", reject).on("close", (code) => resolve({ code, stdout, stderr }));
	});
}
