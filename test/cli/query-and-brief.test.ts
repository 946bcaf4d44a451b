import { describe, expect, it } from "vitest";
import { commandOn } from "./in-process";
import { page, sampleWiki } from "./sample-wiki";

const ADA = "wiki/concepts/Ada.md";
const BABBAGE = "wiki/concepts/Babbage.md";
const STUB = "wiki/Stub.md";

const STUB_PAGE = {
	[STUB]: "---\ntitle: A stub\ntype: entity\nmaturity: working\ntags: [a/b]\naliases: [S]\n---\n",
};

describe("query", () => {
	it("passes on each filter, and prints a path to a line", async () => {
		const { text } = commandOn(sampleWiki(STUB_PAGE).root);

		const cases = [
			[[], [STUB, ADA, BABBAGE]],
			[["--title", "a STUB"], [STUB]],
			[["--alias", "s"], [STUB]],
			[["--tag", "a"], [STUB]],
			[["--type", "entity"], [STUB]],
			[["--maturity", "working"], [STUB]],
			[["--linked-from", ADA], [BABBAGE]],
			[["--links-to", "Babbage"], [ADA]],
			[["--cites", "raw/notes.md", "--prefix", "ba"], [BABBAGE]],
			[["--field", "title", "--value", "Ada"], [ADA]],
			[["--thin"], [STUB]],
			[["--orphan"], [STUB]],
			[["--stale"], []],
			[["--scope", "sources"], ["raw/notes.md"]],
		];

		for (const [flags, paths] of cases) {
			expect(await text("query", ...flags), flags.join(" ")).toBe(
				paths.map((path) => `${path}\n`).join(""),
			);
		}
	});

	it.each([
		["our own", {}, { pages: [{ path: BABBAGE }], total: 2 }],
		["the Go", { "sparks.toml": "" }, [{ Path: BABBAGE }]],
	])("gives the cursor on standard error, in %s dialect", async (_name, files, rest) => {
		const { sparks, json } = commandOn(sampleWiki(files).root);
		const { stdout, stderr } = await sparks("query", "--limit", "1");
		const [, cursor] = /2 in all.* --cursor (\S+)\n$/.exec(stderr);

		expect(stdout).toBe(`${ADA}\n`);
		expect(await json("query", "--cursor", cursor)).toMatchObject(rest);
	});

	it("keeps the output of call one JSON value when a Go query has more", async () => {
		const { sparks } = commandOn(sampleWiki({ "sparks.toml": "" }).root);
		const { stdout, stderr } = await sparks("call", "query", '{"limit":1}');

		expect(JSON.parse(stdout)).toMatchObject([{ Path: ADA }]);
		expect(stderr).toMatch(/^sparks: \{"total":2,"next_cursor":"\S+"\}\n$/);
	});
});

describe("brief", () => {
	const links = Array.from({ length: 12 }, (_, i) => `[[Missing ${i}]]`).join(" ");

	const BUSY = {
		"inbox.md": "---\n\nA thought\n",
		"wiki/log.md": "# Log\n\n## [2999-01-01] ingest | Ada\n\nMore words.\n",
		"wiki/concepts/Lone.md": page("Lone", `${links}\n\n## Revision\n`),
	};

	it("shows the start of each list that has anything, with its true length", async () => {
		const brief = await commandOn(sampleWiki(BUSY).root).text("brief", "--days", "30");

		expect(brief).toMatch(/^Brief of the last 30 days, since \d{4}-\d\d-\d\d\.\n1 entry waiting/);
		expect(brief).toContain("\nLog (1)\n  [2999-01-01] ingest | Ada\n\n");
		expect(brief).toMatch(
			/\nWanted pages \(12\)\n( {2}Missing \d+, linked from 1 page\n){10} {2}and 2 more\n/,
		);
		expect(brief).toContain("\nContradictions (1)\n  wiki/concepts/Lone.md:12: Revision\n");
		expect(brief).not.toContain("Stale");
	});

	it("gives whole lists as JSON, and takes a window below one day for the usual", async () => {
		const brief = await commandOn(sampleWiki(BUSY).root).json("brief", "--days", "-1");

		expect(brief.window.days).toBe(7);
		expect(brief.needs_you.wanted_pages).toHaveLength(12);
	});
});
