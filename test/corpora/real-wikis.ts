import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const archives = join(process.env.SPARKS_CORPORA, "wikis");

export const REAL_WIKIS = readdirSync(archives).flatMap(
	(file) => /^(.+)\.tar\.gz$/.exec(file)?.[1] ?? [],
);

/** A copy of a real wiki, which is removed when the test ends. */
export function unpack(name: string): string {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-wiki-"));

	onTestFinished(() => rmSync(scratch, { recursive: true }));
	execFileSync("tar", ["xzf", join(archives, `${name}.tar.gz`), "-C", scratch]);

	return join(scratch, name);
}
