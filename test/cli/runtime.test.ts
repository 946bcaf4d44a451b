import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { confirm } from "../../src/cli/confirm";
import { scratchFolder } from "../node/scratch";
import { commandOn } from "./in-process";
import { sampleWiki } from "./sample-wiki";

vi.mock("../../src/cli/confirm");

describe("collections and the index", () => {
	const QUOTE = { "raw/quotes/a.md": "> Less is more.\n— A builder\n" };

	it("says why a collection is affected, and regenerates those that affected names", async () => {
		const { text } = commandOn(sampleWiki({ ...QUOTE, "raw/ideas/b.md": "# A shed\n" }).root);
		const names = (await text("affected")).trim();

		expect(await text("affected", "--why")).toMatch(
			/^Ideas,Quotes\n[^]*\nQuotes:\n.*raw\/quotes\/a\.md/,
		);
		expect(await text("collections", "regen", names)).toContain(
			"[ ok ] Quotes → wiki/collections/Quotes.md (1 item)\n",
		);
		expect(await text("collections", "regen", "Quotes", "Recipes")).toMatch(
			/^\[skip] Quotes — .+\n\[ERR ] Recipes — .+\n$/,
		);
	});

	it("warns of a source that a collection had to leave out", async () => {
		const unreadable = { "raw/quotes/b.md": Buffer.from("\ufeff> Words", "utf16le") };
		const { text } = commandOn(sampleWiki({ ...QUOTE, ...unreadable }).root);

		expect(await text("collections", "regen", "Quotes")).toMatch(
			/^\[ ok ] Quotes .+\n\[warn] Quotes — Left out: raw\/quotes\/b\.md\./,
		);
	});

	it("writes the index once", async () => {
		const { text } = commandOn(sampleWiki().root);

		expect(await text("index")).toMatch(/^Wrote wiki\/index\.md \(2 added, 0 moved, 0 removed\)/);
		expect(await text("index")).toMatch(/^wiki\/index\.md is up to date\.\n {2}concept: 2\n/);
	});
});

describe("tasks", () => {
	it("says so when an add or a done is repeated", async () => {
		const { text, json } = commandOn(sampleWiki().root);
		const add = ["tasks", "add", "--section", "Home", "--text", "-v belt"];
		const { line } = await json(...add);

		expect(await text(...add)).toBe(`Already there: -v belt (line ${line} under Home)\n`);
		expect(await text("done", "--line", String(line))).toBe(`Done: -v belt (line ${line})\n`);
		expect(await text("done", "belt")).toBe(`Already done: -v belt (line ${line})\n`);
	});

	it.each([
		[["done"], "Give the task's text"],
		[["done", "nothing"], "no matching open task"],
		[["tasks", "add", "--text", "x"], "--section"],
	])("refuses %j", async (args, message) => {
		expect(await commandOn(sampleWiki().root).sparks(...args)).toEqual({
			code: 1,
			stdout: "",
			stderr: expect.stringContaining(message),
		});
	});
});

describe("init", () => {
	it("takes the wiki's folders, and writes an agent's file", async () => {
		const root = scratchFolder({ "CLAUDE.md": "Be brief.\n" });
		const flags = [
			"--pages",
			"notes",
			"--sources",
			"in",
			"--sources",
			"clips",
			"--agent",
			"claude",
		];

		expect(await commandOn(root).text("init", ...flags)).toContain(
			"Added the contract below your text in CLAUDE.md.",
		);
		expect(readFileSync(join(root, "Sparks.md"), "utf8")).toMatch(
			/page_folders:\s+- notes\nsource_folders:\s+- in\s+- clips\n/,
		);
	});

	it.each([
		[[], true, { asked: 1, made: true }],
		[[], false, { asked: 1, made: false }],
		[["--git"], false, { asked: 0, made: true }],
		[["--no-git"], true, { asked: 0, made: false }],
		[["--json"], true, { asked: 0, made: false }],
	])("with %j, and the answer %s, has a repository as wished", async (flags, answer, outcome) => {
		const root = scratchFolder();
		const { mock } = vi.mocked(confirm).mockClear().mockResolvedValue(answer);

		await commandOn(root).text("init", ...flags);

		expect({ asked: mock.calls.length, made: existsSync(join(root, ".git")) }).toEqual(outcome);
	});
});
