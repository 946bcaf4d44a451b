// Times the search for similar pages, and the check for duplicate ones, on their own.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signaturesOf } from "../../src/manifest/signatures";
import { Tracker } from "../../src/manifest/tracker";
import { openFolderHost } from "../../src/node/folder-host";
import { similarPages } from "../../src/wiki/duplicates/similar-pages";
import { duplicatePages } from "../../src/wiki/lint/checks/duplicate-pages";
import { Wiki } from "../../src/wiki/wiki";
import { writeSyntheticVault } from "./synthetic-vault";
import { median } from "./timing";

const SIZE = Number(process.env.BENCH_PAGES ?? 10_000);

async function measure(folder: string) {
	const { pages } = writeSyntheticVault(folder, SIZE);
	const notes = pages.map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));
	const host = await openFolderHost(folder, { watch: false });
	const tracker = await Tracker.open(host, { onChange() {}, onProgress() {} });
	const wiki = new Wiki(host, tracker, () => {});
	const { db } = wiki.manifest;
	const figures = {};

	await tracker.sweep();
	db.run("INSERT INTO linted SELECT id, role FROM files WHERE role = 'page'");

	figures["Signing every page"] = await median(3, () =>
		notes.map((note) => signaturesOf(note, "", [])),
	);
	figures["duplicate-pages on every page"] = await median(5, () => duplicatePages.find({ db }));
	figures["similar_pages, the first time"] = await median(1, () => similarPages(wiki, pages[0]));
	figures["similar_pages, search cold"] = await median(101, (at) => similarPages(wiki, pages[at]));
	await wiki.search.warmUp();
	figures["similar_pages, search warm"] = await median(101, (at) =>
		similarPages(wiki, pages.at(-at)),
	);

	await wiki.search.stop();
	await tracker.close();

	return figures;
}

async function main() {
	const scratch = mkdtempSync(join(tmpdir(), "sparks-bench-"));

	process.env.SPARKS_HOME = join(scratch, "home");

	try {
		console.table({ ms: await measure(join(scratch, "vault")) });
	} finally {
		rmSync(scratch, { recursive: true });
	}
}

void main();
