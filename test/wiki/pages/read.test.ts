import { describe, expect, test } from "vitest";
import { newWiki, PERSON } from "../../support/test-vault";

const NOTE = "# A\n## One\n### Notes\nFirst ^b\n## 待整理 – é\n### Notes\nSecond\n";
const LONG = `# Long\n${'A "quoted" line with 😀 and \\ in it.\n'.repeat(1_500)}`;

test.each(["wiki/sub/A.md", "wiki/sub/A", "a", "sub/A", "[[A|label]]", "./wiki//sub/A.md"])(
	"%s names the page, and not the source of that name",
	async (path) => {
		const vault = await newWiki({ "wiki/sub/A.md": NOTE, "raw/A.md": "The source" });

		expect(await vault.call("read", { path })).toEqual({
			path: "wiki/sub/A.md",
			content: NOTE,
			revision: expect.any(String),
		});
	},
);

test("a miss suggests near names, but no private one", async () => {
	const vault = await newWiki({ "wiki/Compiler.md": "", "Journal/Compilers.md": "" });

	expect(await vault.fail("read", { path: "Compilr" })).toMatchObject({
		code: "not_found",
		candidates: ["wiki/Compiler.md"],
	});
});

test("a file with no text says so", async () => {
	const vault = await newWiki({ "raw/pic.png": new Uint8Array([137, 80, 78, 71, 0, 0, 0, 1, 2]) });

	expect((await vault.call("read", { path: "pic.png" })).notice).toContain("has no text");
});

test("a change that the watcher has not reported is seen", async () => {
	const vault = await newWiki();

	vault.disk.watchers.clear();
	vault.disk.write("wiki/New.md", "New");

	expect((await vault.call("read", { path: "wiki/New.md" })).content).toBe("New");
});

describe("a section", () => {
	test.each([
		[{ path: "A", heading: "待整理 – é" }, "## 待整理 – é\n### Notes\nSecond\n"],
		[{ path: "[[A#One#Notes]]" }, "### Notes\nFirst ^b\n"],
	])("%j comes with no revision", async (input, content) => {
		const vault = await newWiki({ "wiki/A.md": NOTE });

		expect(await vault.call("read", input)).toEqual({ path: "wiki/A.md", content });
	});

	test.each([
		["Notes", "ambiguous", "One#Notes"],
		["Three", "not_found", "One"],
	])("%s fails with candidates", async (heading, code, candidate) => {
		const vault = await newWiki({ "wiki/A.md": NOTE });

		expect(await vault.fail("read", { path: "A", heading })).toMatchObject({
			code,
			candidates: expect.arrayContaining([candidate]),
		});
	});
});

describe("a long note", () => {
	test.each([
		[undefined, 10_000],
		[1_000_000, 25_000],
		[1_001, 1_500],
	])("with limit %s comes whole, in results of at most %i", async (limit, most) => {
		const vault = await newWiki({ "wiki/A.md": LONG });
		const parts = [await vault.call("read", { path: "A", limit })];

		while (parts.at(-1).next_cursor) {
			parts.push(await vault.call("read", { path: "A", limit, cursor: parts.at(-1).next_cursor }));
		}

		expect(parts.map(({ content }) => content).join("")).toBe(LONG);
		expect(parts[0]).toMatchObject({ total: LONG.length, outline: ["# Long"] });
		expect(parts.filter(({ revision }) => revision)).toEqual([parts.at(-1)]);

		for (const part of parts) {
			expect(JSON.stringify(part).length).toBeLessThanOrEqual(most);
			expect(part.content.isWellFormed()).toBe(true);
		}
	});

	test("is not cut for a person", async () => {
		const vault = await newWiki({ "wiki/A.md": LONG });

		expect((await vault.call("read", { path: "A" }, PERSON)).content).toBe(LONG);
	});

	test("that is edited between two parts gives a conflict, and no revision", async () => {
		const vault = await newWiki({ "wiki/A.md": LONG });
		const { next_cursor: cursor } = await vault.call("read", { path: "A" });

		vault.disk.write("wiki/A.md", LONG.replace("Long", "Lung"));

		expect(await vault.fail("read", { path: "A", cursor })).toEqual({
			code: "conflict",
			error: expect.stringContaining("Read again from the start"),
		});
	});
});
