// Runs inside the product's process. It stops before each change to the disk, and asks what to do.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** One change to the disk that is about to be made. */
export interface Step {
	readonly action: "write" | "append" | "rename" | "link" | "remove" | "mkdir";
	/** For a rename or a link, the new name. */
	readonly path: string;
}

export interface Verdict {
	/** `kill` is SIGKILL, and `refuse` is ENOSPC. */
	readonly fault?: "kill" | "refuse";
	/** The share of a write that reaches the disk first. Without it, the file is not even opened. */
	readonly share?: number;
}

/** The descriptor on which the test answers. Reading it blocks, so the product stands still. */
const CHANNEL = 3;

const real = { ...fs };
let isInsideStep = false;

export function installProbe(): void {
	watchSync("writeFileSync", "write", 0);
	watchSync("appendFileSync", "append", 0);
	watchSync("renameSync", "rename", 1);
	watchSync("linkSync", "link", 1);
	watchSync("unlinkSync", "remove", 0);
	watchSync("rmSync", "remove", 0);
	watchSync("mkdirSync", "mkdir", 0);
	watchPromise("rm", "remove");
	watchPromise("mkdir", "mkdir");
	watchOpenFiles();
	syncBuiltinESMExports();

	// Root may write anywhere, so it would never meet a read-only file.
	if (process.env.FAULTS_USER) {
		process.setgid!(Number(process.env.FAULTS_USER));
		process.setuid!(Number(process.env.FAULTS_USER));
	}
}

function watchSync(name: string, action: Step["action"], pathAt: number): void {
	const original = real[name];

	fs[name] = (...args) => {
		// Some of these are made of the others.
		if (isInsideStep) return original(...args);

		isInsideStep = true;

		try {
			const [path, data, options] = args;

			submit({ action, path: args[pathAt] }, data, (part) => original(path, part, options));

			return original(...args);
		} finally {
			isInsideStep = false;
		}
	};
}

function watchPromise(name: string, action: Step["action"]): void {
	const original = fs.promises[name];

	fs.promises[name] = async (path: string, options: unknown) => {
		submit({ action, path });

		return original(path, options);
	};
}

function watchOpenFiles(): void {
	const { open } = fs.promises;

	fs.promises.open = async (path, ...rest) => {
		const file = await open(path, ...rest);

		for (const [name, action] of [
			["writeFile", "write"],
			["appendFile", "append"],
		] as const) {
			const original = file[name].bind(file);

			file[name] = async (data: Uint8Array) => {
				submit({ action, path: String(path) }, data, (part) => real.writeSync(file.fd, part));

				return original(data);
			};
		}

		return file;
	};
}

/** Returns if the step may go ahead. */
function submit(step: Step, data?: string | Uint8Array, write?: (part: Buffer) => void): void {
	if (!isWatched(step)) return;

	const { fault, share } = ask(step);

	if (!fault) return;

	if (share !== undefined && (step.action === "write" || step.action === "append")) {
		write!(partOf(step, Buffer.from(data!), share));
	}

	if (fault === "kill") process.kill(process.pid, "SIGKILL");

	throw Object.assign(new Error(`ENOSPC: no space left on device, write '${step.path}'`), {
		code: "ENOSPC",
		syscall: "write",
	});
}

function isWatched({ action, path }: Step): boolean {
	if (typeof path !== "string" || !path.startsWith(process.env.FAULTS_VAULT!)) return false;
	if (action === "remove") return real.existsSync(path);

	return action !== "mkdir" || !real.existsSync(path);
}

function ask(step: Step): Verdict {
	const answer = Buffer.alloc(256);

	real.writeSync(CHANNEL, `${JSON.stringify(step)}\n`);

	return JSON.parse(answer.toString("utf8", 0, real.readSync(CHANNEL, answer)));
}

/** The stand-in appends by writing the whole file again, but a real append cannot cut its start. */
function partOf({ action, path }: Step, bytes: Buffer, share: number): Buffer {
	const isAppend = action === "write" && path.endsWith(".jsonl") && real.existsSync(path);
	const kept = isAppend ? Math.min(real.statSync(path).size, bytes.length) : 0;

	return bytes.subarray(0, kept + Math.floor((bytes.length - kept) * share));
}
