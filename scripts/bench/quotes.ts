// Times what checking quotations adds: the same wiki, without quotations and with one on every page.
// It counts processor time, which other work on the machine disturbs less than the clock.
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openFolderHost } from "../../src/node/folder-host";
import { OPERATIONS } from "../../src/operations/catalogue";
import { createEngine } from "../../src/operations/engine";
import { person } from "../../src/operations/operation";
import { writeSyntheticVault } from "./synthetic-vault";
import { percentile } from "./timing";

const SIZE = Number(process.env.BENCH_PAGES ?? 10_000);
const AGENT = { ...person("bench"), bounded: true };

async function median(rounds: number, work, prepare = (): unknown => undefined) {
	const times = [];

	for (let round = 0; round < rounds; round++) {
		await prepare();

		const before = process.cpuUsage();

		await work(round);

		const { user, system } = process.cpuUsage(before);

		times.push((user + system) / 1_000);
	}

	return percentile(times, 0.5);
}

async function open(folder: string) {
	const host = await openFolderHost(folder, { watch: false });
	const engine = createEngine({ ...host, watcher: { watch: () => () => {} } });

	const run = (tool: string, input = {}) => {
		const operation = OPERATIONS.find(({ name }) => name === `sparks_${tool}`);

		return engine.run(operation, input, AGENT, { live: true });
	};

	await engine.started;

	return { run, close: () => engine.close() };
}

async function measure(folder: string, quotes: boolean) {
	const { pages, prose } = writeSyntheticVault(folder, SIZE);
	const read = (path: string) => readFileSync(join(folder, path), "utf8");

	/** Words from the page's source, which one time in ten are misquoted. */
	const passage = (page: string) => {
		const source = read(/^sources: \[(.*)\]/m.exec(page)[1]);
		const words = prose.pick(source.split("\n")[2].split(". ")).split(" ");

		if (prose.random() < 0.1) words.splice(2, 0, "not");

		return `\nIt says: ${quotes ? `"${words.join(" ")}"` : words.join(" ")}.\n`;
	};

	for (const path of pages) appendFileSync(join(folder, path), passage(read(path)));

	const figures = {};
	let vault;
	let content;

	const start = async () => (vault = await open(folder));
	const restart = () => vault.close().then(start);

	figures["First indexing"] = await median(1, start);
	await vault.run("init");
	figures["First lint"] = await median(1, () => vault.run("lint"));
	figures["Restart"] = await median(3, start, () => vault.close());
	figures["Full lint after a restart"] = await median(5, () => vault.run("lint"), restart);

	figures["Writing a page with three passages"] = await median(
		101,
		(round) => vault.run("write", { path: `wiki/New ${round}.md`, content }),
		() => {
			const page = read(prose.pick(pages));

			content = page + passage(page) + passage(page);
		},
	);

	await vault.close();

	return figures;
}

async function main() {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));

	process.env.SPARKS_HOME = join(scratch, "home");

	try {
		console.table({
			"No quotations (ms)": await measure(join(scratch, "without"), false),
			"On every page (ms)": await measure(join(scratch, "with"), true),
		});
	} finally {
		rmSync(scratch, { recursive: true });
	}
}

void main();
