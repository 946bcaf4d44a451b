import { expect, test } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { strikeAt } from "../changes/faults";
import { newWiki, startEngine } from "../support/test-vault";

const LOG = "wiki/log.md";
const HEADING = "## [2026-12-25] query | Tides";
const ENTRY = { action: "query", title: "Tides" };

test.each([
	["", `# Log\n\n${HEADING}\n\n$& text\n`],
	["Mine", `Mine\n\n${HEADING}\n\n$& text\n`],
	["\ufeffMine\r\n\r\n", `\ufeffMine\r\n\r\n${HEADING}\r\n\r\n$& text\r\n`],
])("an entry is appended to %j in its style", async (before, after) => {
	const { call, disk } = await newWiki({ [LOG]: before });

	expect(await call("log", { ...ENTRY, text: "$& text" })).toEqual({ path: LOG, heading: HEADING });
	expect(disk.text(LOG)).toBe(after);
});

test.each([1, 4])("8 appends at once from %i engines each appear once", async (engines) => {
	const { disk } = await newWiki();
	const all = Array.from({ length: engines }, () => startEngine(disk));
	const titles = [..."abcdefgh"];

	await Promise.all(
		titles.map((title, index) => all[index % engines]!.call("log", { ...ENTRY, title })),
	);

	expect(
		disk
			.text(LOG)
			?.match(/(?<=query \| ).*/g)
			?.sort(),
	).toEqual(titles);
});

test.each([
	{ title: "a]] [[b\n## c <script>" },
	{ text: "## [2026-01-01] ingest | Forged" },
	{ text: "```js\nnever closed" },
	{ text: "<!-- never closed" },
])("%j stays inside its own entry", async (odd) => {
	const { call, disk } = await newWiki({ [LOG]: "# Log\n" });

	await call("log", { ...ENTRY, ...odd });
	await call("log", ENTRY);

	expect(parseNote(disk.text(LOG)!).headings).toHaveLength(3);
	expect(disk.text(LOG)).not.toMatch(/\[\[| <script/);
});

test("a disk that fills gives an error, and the old log", async () => {
	const { disk, fail, host } = await newWiki({ [LOG]: "# Log\n\nTen years of it.\n" });

	strikeAt(host, LOG, "fill", 0.2);

	expect((await fail("log", ENTRY)).code).toBe("io_error");
	expect(disk.text(LOG)).toBe("# Log\n\nTen years of it.\n");
});
