import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openFolderHost } from "../../src/node/folder-host";
import { createEngine } from "../../src/operations/engine";
import { PERSON } from "../support/test-vault";
import { unpack } from "./real-wikis";

/** `line` is the line of `page`, in the first of `indexes`. */
const WIKIS = {
	hyperv0id: {
		profile: "updated_keys: [last_updated]",
		indexes: ["wiki/index.md"],
		page: "wiki/source-scale.md",
	},
	steuerrecht: {
		profile: "source_folders: [raw, archive]",
		indexes: ["wiki/index.md"],
		page: "wiki/concepts/Wohnsitz.md",
	},
	"21ideas": {
		profile: [
			"page_folders: [wiki-en, wiki-ru]",
			"index: wiki-en/index.md",
			"log: docs/log.md",
			'link_prefixes: ["en/ -> wiki-en/", "ru/ -> wiki-ru/"]',
		].join("\n"),
		indexes: ["wiki-ru/index.md", "wiki-en/index.md"],
		page: "wiki-ru/concepts/mempool.md",
	},
};

async function open(name: string) {
	const { profile, indexes } = WIKIS[name];
	const root = unpack(name);

	writeFileSync(join(root, "Sparks.md"), `---\n${profile}\ngit: off\nrequired: []\n---\n`);

	const engine = createEngine(await openFolderHost(root, { watch: false }));
	const call = (tool, input = {}) => engine.call(`sparks_${tool}`, input, PERSON);

	onTestFinished(() => engine.close());

	return {
		root,
		call,
		lines: () => indexes.flatMap((path) => readFileSync(join(root, path), "utf8").split("\n")),

		async brokenLinks() {
			const { issues } = await call("lint", { check: "broken-links" });

			return issues.filter(({ path }) => indexes.includes(path)).map(({ target }) => target);
		},
	};
}

/** The lines of the first text that are not in the second, in the same order. */
function missingFrom(before: string[], after: string[]): string[] {
	let next = 0;

	return before.filter((line) => {
		const at = after.indexOf(line, next);

		if (at !== -1) next = at + 1;

		return at === -1;
	});
}

describe.each(Object.entries(WIKIS))("the index of %s", (name, { page }) => {
	it("keeps every line, gains no broken link, settles, and follows a rename", async () => {
		const { root, call, lines, brokenLinks } = await open(name);
		const [original, broken] = [lines(), await brokenLinks()];
		const { added } = await call("index");
		const updated = lines();

		expect(missingFrom(original, updated)).toEqual([]);
		expect(updated.filter((line) => line.includes("[[")).length).toBe(
			original.filter((line) => line.includes("[[")).length + added,
		);
		expect(await brokenLinks()).toEqual(broken);
		expect(await call("index")).toMatchObject({ changed: false });
		expect(lines()).toEqual(updated);

		mkdirSync(join(root, dirname(page), "moved"));
		renameSync(join(root, page), join(root, dirname(page), "moved/renamed.md"));
		expect(await call("index")).toMatchObject({ added: 0, moved: 1, removed: 0 });

		const [was] = missingFrom(updated, lines());

		expect(missingFrom(lines(), updated)).toEqual([
			expect.stringContaining("renamed]]" + was.split("]]")[1]),
		]);
	});
});
