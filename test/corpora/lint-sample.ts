// Draws the findings that docs/measurements.md labels:
// npx tsx test/corpora/lint-sample.ts VAULT SEED
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";

const SAMPLE = 50;

const [vault, seed] = process.argv.slice(2);
const command = new URL("../../dist/sparks.js", import.meta.url).pathname;

const { issues, counts } = JSON.parse(
	execFileSync(process.execPath, [command, "lint", "--vault", vault, "--json"], {
		encoding: "utf8",
		maxBuffer: 2 ** 28,
	}),
);

const lotOf = ({ check, path, line, target }) =>
	createHash("sha256").update([seed, check, path, line, target].join("\n")).digest("hex");

const drawn = new Set([...issues].sort((a, b) => (lotOf(a) < lotOf(b) ? -1 : 1)).slice(0, SAMPLE));

console.log(JSON.stringify(counts));

for (const { check, path, line, message } of issues.filter((issue) => drawn.has(issue))) {
	console.log(`${check}\t${path}:${line}\t${message}`);
}
