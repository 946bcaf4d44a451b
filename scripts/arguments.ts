import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const EXAMPLE_VAULT = fileURLToPath(new URL("../examples/vault", import.meta.url));

/** The folder named on the command line. npm runs scripts elsewhere, so it is taken from INIT_CWD. */
export function vaultArgument(): string | undefined {
	const [given, ...more] = process.argv.slice(2);

	if (given === undefined) return undefined;
	if (more.length > 0) fail("Give one folder. Put quotes round a path that has spaces.");

	// As from a shell variable that is not set. It would otherwise mean the current folder.
	if (given === "") fail("The folder's name is empty.");

	const folder = resolve(process.env.INIT_CWD ?? ".", given);

	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
		fail(`No such folder: ${folder}`);
	}

	return folder;
}

export function fail(reason: unknown): never {
	console.error(reason instanceof Error ? reason.message : reason);
	process.exit(1);
}
