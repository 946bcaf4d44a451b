import { expect, test } from "vitest";
import { parseArguments } from "../../src/operations/arguments";
import { finalizeIngest } from "../../src/operations/ingest";
import { AGENT, newWiki } from "../support/test-vault";

test.each([
	[undefined, {}],
	[{ ingest_id: " 7 " }, { ingest_id: 7 }],
	[{ ingest_id: null, message: " " }, {}],
	[{ message: 2026 }, { message: "2026" }],
	[{ entries: 2 }, { entries: [2] }],
	[{ entries: "1, 2" }, { entries: [1, 2] }],
	[{ entries: "[1, 2]" }, { entries: [1, 2] }],
	[{ entries: ["1"] }, { entries: [1] }],
	[{ entries: "[]" }, { entries: [] }],
	[{ skip: "raw/Smith, J.md, raw/b.pdf" }, { skip: ["raw/Smith, J.md", "raw/b.pdf"] }],
	[{ skip: '["raw/a.md"]' }, { skip: ["raw/a.md"] }],
	[{ skip: "['raw/a.md', 'raw/b, c.md']" }, { skip: ["raw/a.md", "raw/b, c.md"] }],
	[{ skip: "[raw/a.md, raw/b.md]" }, { skip: ["raw/a.md", "raw/b.md"] }],
	[{ skip: "[2026] Paper.pdf" }, { skip: ["[2026] Paper.pdf"] }],
	[{ skip: "[[Smith, J]], [[b]]" }, { skip: ["[[Smith, J]]", "[[b]]"] }],
])("%j is understood", (given, parsed) => {
	expect(parseArguments(finalizeIngest, given)).toEqual(parsed);
});

test.each([
	[[], "JSON object"],
	[{ entrys: [1] }, "Did you mean entries?"],
	[{ constructor: 1 }, "has no argument"],
	[{ entries: [0] }, "entries.0: it must be at least 1"],
	[{ entries: "1-3" }, "entries.0: it must be of type number"],
	[{ skip: '["a", "b]' }, "skip is not a list"],
	[{ message: "x".repeat(2_001) }, "at most 2000 characters"],
])("bad arguments are refused, with the cause (%#)", (given, cause) => {
	expect(() => parseArguments(finalizeIngest, given)).toThrow(cause);
});

test.each([
	[{ path: "wiki/A.md", content: "x", revison: "1" }, AGENT, "invalid_input"],
	[{ path: "wiki/A.md", content: null }, AGENT, "invalid_input"],
	[{ path: "wiki/A.md", content: "x" }, { ...AGENT, access: "read" as const }, "forbidden"],
	[{ path: "wiki/A.md", content: "x" }, { ...AGENT, toolSets: [] }, "forbidden"],
])("a refused call writes nothing (%#)", async (input, caller, code) => {
	const vault = await newWiki();

	expect((await vault.fail("write", input, caller)).code).toBe(code);
	expect(vault.disk.text("wiki/A.md")).toBeUndefined();
});

test("an unknown tool lists only those that the caller may use", async () => {
	const vault = await newWiki();
	const { candidates } = await vault.fail("reed", {}, { ...AGENT, access: "read" });

	expect(candidates).toContain("sparks_read");
	expect(candidates).not.toContain("sparks_write");
});
