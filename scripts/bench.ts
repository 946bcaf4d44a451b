// Measures the built plugin and the built command on seeded vaults, beside FTS5 and mcpvault.
// BENCH_PAGES chooses the sizes, and BENCH_PARTS the parts: "plugin,browser,command,peers".
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "./arguments";
import { measureBrowser } from "./bench/product/browser";
import { measureCommand } from "./bench/product/command";
import { measurePeers } from "./bench/product/peers";
import { type Figures, prepareTrial, type Trial } from "./bench/product/trial";

const SIZES = process.env.BENCH_PAGES?.split(",").map(Number) ?? [1_000, 10_000, 100_000];

/** The plugin comes last, since it alone changes the vault. */
const PARTS: Record<string, (trial: Trial) => Promise<Figures> | Figures> = {
	peers: measurePeers,
	command: measureCommand,
	browser: measureBrowser,
	plugin: measurePlugin,
};

/** In a process of its own, so that loading is cold and the memory is all its own. */
function measurePlugin(trial: Trial): Figures {
	const script = fileURLToPath(new URL("bench/product/plugin.ts", import.meta.url));
	const exchange = `${trial.folder}.json`;
	const flags = [...process.execArgv, "--expose-gc", "--max-old-space-size=12000"];

	writeFileSync(exchange, JSON.stringify(trial));
	execFileSync(process.execPath, [...flags, script, exchange], { stdio: "inherit" });

	return JSON.parse(readFileSync(exchange, "utf8"));
}

async function measure(size: number): Promise<Figures> {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));
	const wanted = process.env.BENCH_PARTS?.split(",") ?? Object.keys(PARTS);
	const figures: Figures = {};

	process.env.SPARKS_HOME = join(scratch, "home");

	try {
		const trial = prepareTrial(join(scratch, "vault"), size);

		for (const [name, part] of Object.entries(PARTS)) {
			if (!wanted.includes(name)) continue;

			console.error(`${size} pages: ${name}`);
			Object.assign(figures, await part(trial));
		}
	} finally {
		rmSync(scratch, { recursive: true });
	}

	return withRatios(figures);
}

function withRatios(figures: Figures): Figures {
	const ours = figures["Plugin: search, p95"];

	for (const peer of ["FTS5", "mcpvault"]) {
		const theirs = figures[`${peer}: search, p95`];

		if (ours && theirs) figures[`${peer}'s p95 over the plugin's (times)`] = theirs / ours;
	}

	return figures;
}

function printTable(columns: Figures[]): void {
	const names = new Set(columns.flatMap((figures) => Object.keys(figures)));
	const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

	const format = (value?: number) =>
		value?.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 }) ?? "";

	console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
	row("Milliseconds", ...SIZES.map((size) => `${format(size)} pages`));
	row("---", ...SIZES.map(() => "---"));

	for (const name of names) row(name, ...columns.map((figures) => format(figures[name])));
}

async function main() {
	const columns: Figures[] = [];

	for (const size of SIZES) columns.push(await measure(size));

	printTable(columns);
}

main().catch(fail);
