// Times the engine's operations on synthetic vaults, over a real folder, without a sweep or a wire.
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { openFolderHost } from "../../src/node/folder-host";
import { OPERATIONS } from "../../src/operations/catalogue";
import { createEngine } from "../../src/operations/engine";
import { person } from "../../src/operations/operation";
import { measureQueries } from "./search";
import { writeSyntheticVault } from "./synthetic-vault";
import { median } from "./timing";

const SIZES = process.env.BENCH_PAGES?.split(",").map(Number) ?? [250, 1_000, 10_000];
const AGENT = { ...person("bench"), bounded: true };

/** The benchmark reports changes itself, so that the system's delay in doing so is not timed. */
async function open(folder: string) {
	const vault = { report: (_path: string) => {} };
	const watch = (listener) => ((vault.report = listener), () => {});
	const host = await openFolderHost(folder, { watch: false });
	const engine = createEngine({ ...host, watcher: { watch } });

	const run = (tool: string, input = {}) => {
		const operation = OPERATIONS.find(({ name }) => name === `sparks_${tool}`);

		return engine.run(operation, input, AGENT, { live: true });
	};

	await engine.started;

	return Object.assign(vault, { run, cache: host.cache, close: () => engine.close() });
}

async function measure(folder: string, size: number) {
	const { pages, prose } = writeSyntheticVault(folder, size);
	const figures = {};
	let vault;

	const start = async () => (vault = await open(folder));
	const restart = () => vault.close().then(start);

	const edit = (path: string, text: string) => {
		appendFileSync(join(folder, path), text);
		vault.report(path);
	};

	figures["First indexing"] = await median(1, start);
	await vault.run("init");

	figures["Restart"] = await median(3, start, () => vault.close());
	figures["Full lint"] = await median(5, () => vault.run("lint"), restart);
	figures["Sweep"] = await median(5, () => vault.run("scan"));

	figures["One edit, until lint sees it"] = await median(
		51,
		() => vault.run("lint"),
		() => edit(prose.pick(pages), `\nSee [[${prose.name()}]].\n`),
	);

	figures["Brief"] = await median(5, () => vault.run("brief"));
	figures["Query by tag"] = await median(5, () => vault.run("query", { tag: "health" }));

	await vault.run("collections");

	figures["Regeneration after one capture"] = await median(
		5,
		() => vault.run("collections"),
		(round) =>
			edit("raw/inbox/2020-01-01.md", `\n## c-0000000${round}\n\nidea: ${prose.sentence()}\n`),
	);

	const search = (query: string) => vault.run("search", { query });

	const forgetIndex = async () => {
		await vault.close();
		await vault.cache.delete((await vault.cache.keys()).filter((key) => key.startsWith("search-")));
		await start();
	};

	figures["Search ready, rebuilt"] = await median(3, () => search(prose.term()), forgetIndex);
	figures["Search ready, after a restart"] = await median(3, () => search(prose.term()), restart);
	Object.assign(figures, await measureQueries(folder, { pages, prose }, search));

	figures["One edit, until search sees it"] = await median(
		51,
		() => search(prose.name()),
		() => edit(prose.pick(pages), `\n${prose.sentence()}\n`),
	);

	await vault.close();

	return figures;
}

async function main() {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));
	const table = {};

	process.env.SPARKS_HOME = join(scratch, "home");

	try {
		for (const size of SIZES) {
			for (const [name, time] of Object.entries(await measure(join(scratch, `${size}`), size))) {
				table[name] = { ...table[name], [`${size} pages (ms)`]: time };
			}
		}
	} finally {
		rmSync(scratch, { recursive: true });
	}

	console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
	console.table(table);
}

void main();
