import {
	closeSync,
	fsyncSync,
	mkdirSync,
	openSync,
	readFileSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { Script } from "node:vm";

type Bundle = (load: NodeJS.Require, filename: string, folder: string) => void;

/**
 * Runs a bundle with the code that V8 compiled for it on an earlier run. That code is kept beside
 * the bundle, so whoever can change the one could already change the other.
 *
 * @param use Names the cache. It holds only what its first run called, so each use needs its own.
 */
export function runBundle(filename: string, use = basename(filename, ".js")): void {
	const { size, mtimeMs } = statSync(filename);
	// V8 checks its own version and flags, but of the source only the length.
	const stamp = Buffer.from(`${size} ${mtimeMs}\n`);
	const cachePath = cachePathFor(filename, use);
	const cachedData = readCache(cachePath, stamp);
	const source = `(function(require,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
	const script = new Script(source, { filename, cachedData });

	// By the end, V8 has also compiled the functions that were called.
	if (cachedData === undefined || script.cachedDataRejected)
		process.once("exit", () => writeCache(cachePath, stamp, script));

	(script.runInThisContext() as Bundle)(require, filename, dirname(filename));
}

/** Two versions of Node that share the command must not keep replacing each other's cache. */
function cachePathFor(filename: string, use: string): string {
	const runtime = [process.version, process.arch, ...process.execArgv].join("-");
	const name = `${use}-${runtime}`.replace(/[^\w.]+/g, "-").slice(0, 100);

	return join(dirname(filename), ".cache", name);
}

function readCache(path: string, stamp: Buffer): Buffer | undefined {
	try {
		const file = readFileSync(path);

		return file.subarray(0, stamp.length).equals(stamp) ? file.subarray(stamp.length) : undefined;
	} catch {
		return undefined;
	}
}

/** V8 would run a torn file, so it is synced before it gets its name. */
function writeCache(path: string, stamp: Buffer, script: Script): void {
	const draft = `${path}.${process.pid}`;

	try {
		mkdirSync(dirname(path), { recursive: true });

		// Opened first, so that a read-only install does not pay for making the data.
		const file = openSync(draft, "w", 0o644);

		try {
			writeFileSync(file, Buffer.concat([stamp, script.createCachedData()]));
			fsyncSync(file);
			closeSync(file);
			renameSync(draft, path);
		} finally {
			rmSync(draft, { force: true });
		}
	} catch {
		// The command only starts a little slower.
	}
}
