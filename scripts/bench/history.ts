// Times what history adds to a write, and a checkout of every page, on a synthetic vault on disk.
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { History } from "../../src/changes/history/history";
import { openFolderHost } from "../../src/node/folder-host";
import { createEngine } from "../../src/operations/engine";
import { history, undo } from "../../src/operations/history";
import { edit } from "../../src/operations/edits";
import { person } from "../../src/operations/operation";
import { search } from "../../src/operations/search";
import { init, scan } from "../../src/operations/vault";
import { Recorder } from "../../src/wiki/history/recorder";
import { writeSyntheticVault } from "./synthetic-vault";
import { median } from "./timing";

const SIZE = Number(process.env.BENCH_PAGES ?? 10_000);
const WRITES = 51;

/** Keeps the time that each call of a method takes. */
function timed(prototype, method: string): number[] {
	const original = prototype[method];
	const times: number[] = [];

	prototype[method] = async function (...args) {
		const start = performance.now();
		const result = await original.apply(this, args);

		times.push(performance.now() - start);

		return result;
	};

	return times;
}

function report(name: string, time: number) {
	console.log(`${name}: ${time.toFixed(1)} ms`);
}

async function measure(folder: string) {
	const { pages, prose } = writeSyntheticVault(folder, SIZE);
	const host = await openFolderHost(folder, { watch: false });
	const engine = createEngine({ ...host, watcher: { watch: () => () => {} } });
	const run = (operation, input = {}) => engine.run(operation, input, person("bench"));
	const parts = [timed(Recorder.prototype, "beforeChange"), timed(History.prototype, "record")];
	const catchUps = timed(Recorder.prototype, "catchUp");

	const recordingTime = async (before = (_path: string) => {}) => {
		const totals: number[] = [];

		for (const path of pages.slice(0, WRITES)) {
			before(path);
			await run(edit, { path, append: prose.sentence() });
			totals.push(parts[0].at(-1) + parts[1].at(-1));
		}

		return totals.sort((a, b) => a - b)[WRITES >> 1];
	};

	const writeOnDisk = (path: string) => appendFileSync(join(folder, path), "\nOn disk.\n");

	await run(init);
	// The search index is built in the background, and its slices would be counted.
	await run(search, { query: "the" });
	report("Recording, in one write", await recordingTime());
	report("The same, just after a write on disk", await recordingTime(writeOnDisk));

	pages.forEach(writeOnDisk);
	report("A checkout of every page: indexing", await median(1, () => run(scan)));
	await run(history);
	report("A checkout of every page: recording", Math.max(...catchUps));
	report("Recording in one write, after that", await recordingTime());
	report("Listing, with its sweep", await median(5, () => run(history)));

	const { changes } = await run(history, { limit: 1_000 });
	const { id } = changes.find(({ paths_total }) => paths_total > SIZE / 2);

	report("Undoing the checkout", await median(1, () => run(undo, { id })));
	await engine.close();
}

async function main() {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));

	process.env.SPARKS_HOME = join(scratch, "home");

	try {
		await measure(join(scratch, "vault"));

		console.log(`${SIZE} pages, ${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
	} finally {
		rmSync(scratch, { recursive: true });
	}
}

void main();
