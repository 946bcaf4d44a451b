import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { strictProfile } from "../wiki/lint/strict-vault";
import { commandOn } from "./in-process";
import { page, sampleWiki } from "./sample-wiki";

const ADA = "wiki/concepts/Ada.md";

function wikiWith(files: Record<string, string>) {
	const { root } = sampleWiki({ "Sparks.md": strictProfile(), ...files });

	return { ...commandOn(root), ada: () => readFileSync(join(root, ADA), "utf8") };
}

describe("lint --fix", () => {
	const FILES = {
		[ADA]: page("Ada", "See [[Charles]].\nSee [[Nowhere]]."),
		"wiki/concepts/Babbage.md": page("Charles", "See [[Ada]]."),
	};

	const EDIT = `${ADA}:10\n  - See [[Charles]].\n  + See [[Babbage|Charles]].\n\n`;

	it("is suggested, and with --dry-run only shows its edits", async () => {
		const { sparks, ada } = wikiWith(FILES);
		const { code, stdout } = await sparks("lint", "--dry-run");

		expect(code).toBe(1);
		expect(stdout).toContain(`${EDIT}Would fix 1 issue in 1 file. Nothing was written.\n`);
		expect((await sparks("lint")).stdout).toMatch(/ --fix mends 1\.\n$/);
		expect(ada()).toBe(FILES[ADA]);
	});

	it("shows what it mended and what is left, and has nothing to do a second time", async () => {
		const { sparks, ada } = wikiWith(FILES);
		const { code, stdout } = await sparks("lint", "--fix");

		expect(code).toBe(1);
		expect(stdout).toContain(`${EDIT}Fixed 1 issue in 1 file.\n\nbroken-links (1)\n  ${ADA}:11:`);
		expect(ada()).toContain("[[Babbage|Charles]]");
		expect((await sparks("lint", "--fix")).stdout).toMatch(/^Nothing to fix automatically/);
	});

	it("keeps to the line that is named", async () => {
		const { json } = wikiWith(FILES);

		expect(await json("lint", "--fix", "--path", ADA, "--line", "11")).toMatchObject({ fixed: 0 });
	});
});

it("lint prints a cause as one line, which says how to list and fix it", async () => {
	const { sparks } = wikiWith({ [ADA]: page("Ada", "[[Babbage]]\n" + "[[Bababge]]\n".repeat(3)) });
	const summed = (await sparks("lint")).stdout;
	const [, id] = /^ {2}broken-links: error: 3 links .*\(--cause (\S+) \[--fix\]\)$/m.exec(summed);

	expect(summed).not.toContain(`${ADA}:`);
	expect((await sparks("lint", "--all")).stdout).toContain(`${ADA}:11: error`);
	expect((await sparks("lint", "--cause", id)).stdout).toContain(`${ADA}:13: error`);
	expect(await sparks("lint", "--cause", id, "--fix")).toMatchObject({ code: 0 });
});

describe("fmt", () => {
	const UNTITLED = { [ADA]: page("Ada", "See [[Babbage]].").replace("title: Ada\n", "") };

	it.each([
		[[], 1],
		[["--json"], 0],
		[["--json", "--check"], 1],
		[["wiki/concepts/B*.md"], 0],
	])("with %j exits with %i when a page lacks a property", async (args, code) => {
		expect(await wikiWith(UNTITLED).sparks("fmt", ...args)).toMatchObject({ code, stderr: "" });
	});

	it("warns of a glob that matches no page", async () => {
		expect((await wikiWith({}).sparks("fmt", "wki/*")).stderr).toBe(
			"sparks: no page matches wki/*\n",
		);
	});

	it("adds what can be worked out, but not in a dry run or beside --check", async () => {
		const { sparks, text, ada } = wikiWith(UNTITLED);

		expect((await sparks("fmt", "--fix", "--dry-run")).stdout).toContain("\n  + title: Ada\n");
		expect((await sparks("fmt", "--fix", "--check")).stderr).toContain("cannot be used with");
		expect(ada()).toBe(UNTITLED[ADA]);

		expect(await text("fmt", "--fix")).toMatch(/Fixed 1 issue in 1 file\.\n\nFrontmatter OK\.\n$/);
		expect(ada()).toContain("title: Ada\n");
	});
});
