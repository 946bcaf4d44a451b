import { statSync } from "node:fs";
import { resolve } from "node:path";

/** The folder named on the command line. npm runs scripts elsewhere, so it is taken from INIT_CWD. */
export function vaultArgument(): string | undefined {
	const [given] = process.argv.slice(2);
	if (given === undefined) return undefined;

	const folder = resolve(process.env.INIT_CWD ?? ".", given);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
		fail(`No such folder: ${folder}`);

	return folder;
}

export function fail(reason: unknown): never {
	console.error(reason instanceof Error ? reason.message : reason);
	process.exit(1);
}
