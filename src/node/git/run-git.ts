import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { delimiter, isAbsolute, join } from "node:path";
import { SparksError } from "../../vault/errors";
import { targetAt } from "../disk-paths";
import { systemClock } from "../system-clock";

/** For git to remove its lock files once it is told to stop, and for its last output to arrive. */
const GRACE_MS = 500;

/** Set when Sparks is itself run by a git hook. They would point git at another repository. */
const REDIRECTING = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|\w+_PATHSPECS)$/;

const IS_WINDOWS = process.platform === "win32";

export interface GitRequest {
	readonly folder: string;
	readonly args: readonly string[];
	readonly input?: string;
	/** In milliseconds. */
	readonly timeout: number;
	readonly signal?: AbortSignal;
}

export interface GitOutcome {
	readonly ended: "well" | "badly" | "too-late" | "interrupted";
	readonly stdout: string;
	/** Hooks print here too. */
	readonly stderr: string;
}

/** Found without being run, which on a Mac with no developer tools would open a dialog. */
export function findGit(): string | undefined {
	return (process.env.PATH ?? "")
		.split(delimiter)
		.filter(isAbsolute)
		.map((folder) => join(folder, IS_WINDOWS ? "git.exe" : "git"))
		.find(isFile);
}

/** Runs git with no shell and no terminal. It rejects only if git cannot be started. */
export async function runGit(request: GitRequest): Promise<GitOutcome> {
	const child = start(request);
	const output = { stdout: "", stderr: "" };
	let stopped: GitOutcome["ended"] | undefined;

	const stopAs = (reason: GitOutcome["ended"]) => (): void => {
		stopped ??= reason;
		kill(child, "SIGTERM");
		systemClock.after(GRACE_MS, () => kill(child, "SIGKILL"));
	};

	const interrupt = stopAs("interrupted");
	const cancelTimeout = systemClock.after(request.timeout, stopAs("too-late"));

	// Left behind with a hook that hangs, git would hold the repository's lock for good.
	process.once("exit", interrupt);
	request.signal?.addEventListener("abort", interrupt);
	if (request.signal?.aborted) interrupt();

	child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
	child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
	// Git may exit without reading it.
	child.stdin.on("error", () => undefined).end(request.input ?? "");

	try {
		await endOf(child);

		return { ended: child.exitCode === 0 ? "well" : (stopped ?? "badly"), ...output };
	} finally {
		cancelTimeout();
		process.off("exit", interrupt);
		request.signal?.removeEventListener("abort", interrupt);
	}
}

function start({ folder, args }: GitRequest): ChildProcessWithoutNullStreams {
	const program = findGit();

	if (!program) throw new SparksError("not_found", "git is not installed, or not on the PATH");

	// In a process group of its own, so that a hook can be stopped along with it.
	return spawn(program, args, {
		cwd: folder,
		env: environment(),
		detached: !IS_WINDOWS,
		windowsHide: true,
	});
}

/** What a hook leaves running in the background keeps the pipes open, so they are closed for it. */
function endOf(child: ChildProcessWithoutNullStreams): Promise<void> {
	const closePipes = async (): Promise<void> => {
		await systemClock.pause();
		child.stdout.destroy();
		child.stderr.destroy();
	};

	return new Promise((resolve, reject) => {
		child.on("error", reject).on("close", () => resolve());
		child.on("exit", () =>
			child.on(
				"close",
				systemClock.after(GRACE_MS, () => void closePipes()),
			),
		);
	});
}

function environment(): NodeJS.ProcessEnv {
	const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));

	// Failures are told apart by git's English words.
	return { ...Object.fromEntries(inherited), LANGUAGE: "en", GIT_TERMINAL_PROMPT: "0" };
}

function kill(child: ChildProcessWithoutNullStreams, signal: NodeJS.Signals): void {
	try {
		if (IS_WINDOWS || child.pid === undefined) child.kill(signal);
		else process.kill(-child.pid, signal);
	} catch {
		// It has just ended.
	}
}

function isFile(path: string): boolean {
	try {
		return targetAt(path)?.isFile() ?? false;
	} catch {
		// A folder on the PATH that we may not look into.
		return false;
	}
}
