import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { propertyRuns } from "../../support/property-runs";
import { newWiki, startEngine } from "../../support/test-vault";

const TASKS = "wiki/collections/Tasks.md";

async function withTasks(text?: string | Uint8Array) {
	const vault = await newWiki(text === undefined ? {} : { [TASKS]: text });

	return {
		...vault,
		list: () => vault.disk.text(TASKS),
		add: (section, text) => vault.call("tasks_add", { section, text }),
		done: (query) => vault.call("done", { query }),
		open: async () => (await vault.call("brief")).tasks.items,
	};
}

describe("adding a task", () => {
	it.each(["[[Country Loaf]]", "[[Loaf]]"])(
		"finds %s under a link with a label",
		async (section) => {
			const { add } = await withTasks(
				"## [[Loaf|Country Loaf]]\n\n- [ ] Feed [[Levain|the starter]]\n",
			);

			expect(await add(section, "Feed the starter")).toMatchObject({ already_present: true });
		},
	);

	it("starts the list in the Go program's format, with nothing for lint to say", async () => {
		const { add, list, issues } = await withTasks();

		expect(await add("Home", " Pay rent ")).toEqual({
			section: "Home",
			section_created: true,
			text: "Pay rent",
			line: 7,
		});
		expect(list()).toMatch(/^# Tasks\n\n.+\n\n## Home\n\n- \[ \] Pay rent\n$/);
		expect(await issues()).toEqual([]);
	});

	it.each([
		["after the last task", "## A\n\n- [x] a\n\n## B\n", "## A\n\n- [x] a\n- [ ] n\n\n## B\n", 4],
		["after a task's notes", "## A\n- [ ] a\n  more\n", "## A\n- [ ] a\n  more\n- [ ] n\n", 4],
		["in an empty section", "### A\n\n## B\n", "### A\n\n- [ ] n\n\n## B\n", 3],
		["above a subsection", "## A\n- [ ] a\n#### B\n", "## A\n- [ ] a\n- [ ] n\n#### B\n", 3],
		["with no final newline", "## A\n- [ ] a", "## A\n- [ ] a\n- [ ] n", 3],
		["under a heading spelt as a link", "## [[a]]\n", "## [[a]]\n\n- [ ] n\n", 3],
		["below properties", "---\nx: 1\n---\n## A\n", "---\nx: 1\n---\n## A\n\n- [ ] n\n", 6],
		[
			"above a closing rule and comment",
			"## A\n- [ ] a\n\n---\n%% settings\n%%\n",
			"## A\n- [ ] a\n- [ ] n\n\n---\n%% settings\n%%\n",
			3,
		],
		["not under a heading in code", "```\n## A\n```\n", "```\n## A\n```\n\n## A\n\n- [ ] n\n", 7],
		[
			"keeping a byte order mark and mixed endings",
			"\ufeff## A\r\n\r\n- [ ] a\r\n\n## B\r\n",
			"\ufeff## A\r\n\r\n- [ ] a\r\n- [ ] n\r\n\n## B\r\n",
			4,
		],
	])("puts it %s", async (_name, before, after, line) => {
		const { add, list } = await withTasks(before);

		expect(await add("A", "n")).toMatchObject({ line });
		expect(list()).toBe(after);
	});

	it("has the same open task once in a section", async () => {
		const { add, list } = await withTasks("## A\n\n- [ ] Call [[Ada]]\n- [x] Water\n");

		expect(await add("## A", "- [ ] call  Ada")).toMatchObject({ line: 3, already_present: true });
		await add("A", "Water");
		await add("B", "Water");

		expect(list()).toBe(
			"## A\n\n- [ ] Call [[Ada]]\n- [x] Water\n- [ ] Water\n\n## B\n\n- [ ] Water\n",
		);
	});

	it("takes 8 adds and their retries at once from two processes", async () => {
		const vault = await withTasks();
		const texts = [..."abcdefgh"].map((letter) => `Task ${letter}`);

		await Promise.all(
			[vault, startEngine(vault.disk)].flatMap(({ call }) =>
				texts.map((text) => call("tasks_add", { section: "A", text })),
			),
		);

		expect((await vault.open()).map(({ text }) => text).sort()).toEqual(texts);
		expect(vault.list().match(/## A/g)).toHaveLength(1);
	});

	it.each([
		["a ]] b | c\n## d\n- [ ] e", "a ]] b | c ## d - [ ] e"],
		["<script>alert(1)</script>", "\\<script>alert(1)\\</script>"],
		["\\\\<script>", "\\\\\\<script>"],
		["50%% off <!-- $$", "50\\%\\% off \\<!-- \\$\\$"],
		["Fix `<div>` for [[Ada|her]] #web $& <https://a.b>", undefined],
	])("keeps %j as one line of text", async (text, written = text) => {
		const { add, done, list } = await withTasks("## A\n");

		await add("A", text);
		expect(list()).toBe(`## A\n\n- [ ] ${written}\n`);
		expect(await done(text)).toEqual({ matched: text.replaceAll("\n", " "), line: 3 });
	});

	it("finds any text again, under any section", async () => {
		const words = fc
			.array(fc.constantFrom(..."a<%$`\\#[]|\n -^".split(""), "<b", "%%", "```", "[x] ", "<!--"))
			.map((parts) => `w${parts.join("")}`);

		await fc.assert(
			fc.asyncProperty(words, words, async (section, text) => {
				const { add, done, open } = await withTasks();

				expect(await add(section, text)).toMatchObject({ line: 7 });
				expect(await add(section, text)).toMatchObject({ line: 7, already_present: true });
				expect(await done(text)).toMatchObject({ line: 7 });
				expect(await open()).toEqual([]);
			}),
			propertyRuns(30),
		);
	});

	it("refuses a task with no words, and a list in another encoding", async () => {
		const { fail } = await withTasks(Buffer.from("\ufeff## A\n", "utf16le"));
		const codeFor = async (text) => (await fail("tasks_add", { section: "A", text })).code;

		expect(await codeFor("- [ ]")).toBe("invalid_input");
		expect(await codeFor("Water")).toBe("unsupported_encoding");
	});
});

describe("completing a task", () => {
	it("says the second time that it is done, and ticks no loose match", async () => {
		const { done, list } = await withTasks("- [ ] Pay rent\n- [ ] Prepare yearly rent statement\n");

		expect(await done("Pay rent")).toEqual({ matched: "Pay rent", line: 1 });
		expect(await done("Pay rent")).toEqual({ matched: "Pay rent", line: 1, already_done: true });
		expect(list()).toBe("- [x] Pay rent\n- [ ] Prepare yearly rent statement\n");
	});

	it("takes the exact one, also when calls overlap", async () => {
		const { done, list } = await withTasks("- [ ] Call mom about the trip\n- [ ] Call mom\n");
		const results = await Promise.all([done("Call mom"), done("call MOM")]);

		expect(results.map(({ already_done }) => already_done)).toEqual([undefined, true]);
		expect(list()).toBe("- [ ] Call mom about the trip\n- [x] Call mom\n");
	});

	it.each([
		["- [ ] Pay the rent\n- [ ] Call parents", "rent", { line: 1 }],
		["- [ ] 明天交房租", "房租", { line: 1 }],
		["- [x] Water\n- [ ] Water", "Water", { line: 2 }],
		["> 1. [/] Caf\u00e9 with [[Ada]]", "cafe\u0301 with ada", { line: 1 }],
		["- [X] Run ✅ 2026-12-01\n- [ ] Run far", "Run", { line: 1, already_done: true }],
	])("in %j finds %j", async (text, query, expected) => {
		const { done } = await withTasks(text);

		expect(await done(query)).toEqual({ matched: expect.any(String), ...expected });
	});

	it("changes only the box", async () => {
		const { done, list } = await withTasks("\ufeff## A\r\n\t* [ ] One  \r\n- [ ] Two\n");

		await done("one");
		expect(list()).toBe("\ufeff## A\r\n\t* [x] One  \r\n- [ ] Two\n");
	});

	it("lists several matches, and then takes a line", async () => {
		const { call, fail, list } = await withTasks("## A\n- [ ] Water\n## B\n- [ ] Water\n");

		expect(await fail("done", { query: "water" })).toMatchObject({
			error: "tasks: multiple matches, refine the query",
			code: "ambiguous",
			ambiguous: true,
			candidates: ["Water", "Water"],
			lines: [2, 4],
		});

		await call("done", { line: 4 });
		expect(await call("done", { line: 4, query: "Water" })).toMatchObject({ already_done: true });
		expect(list()).toBe("## A\n- [ ] Water\n## B\n- [x] Water\n");
	});

	it.each(["Pay rent", "statment rent", "early"])("only suggests for %j", async (query) => {
		const text = "- [ ] Prepare yearly rent statement\n- [ ] Mow\n";
		const { fail, list } = await withTasks(text);

		expect(await fail("done", { query })).toMatchObject({
			error: "tasks: no matching open task",
			code: "not_found",
			candidates: ["Prepare yearly rent statement"],
		});
		expect(list()).toBe(text);
	});

	it.each([
		[{}, "invalid_input"],
		[{ line: 1 }, "not_found"],
		[{ line: 2, query: "Mow" }, "conflict"],
	])("refuses %j", async (input, code) => {
		const { fail, open } = await withTasks("## A\n- [ ] Water\n- [ ] Mow\n");

		expect(await fail("done", input)).toMatchObject({ code });
		expect(await open()).toHaveLength(2);
	});

	it("makes no list when there is none", async () => {
		const { fail, list } = await withTasks();

		expect(await fail("done", { query: "Mow" })).toMatchObject({ code: "not_found" });
		expect(list()).toBeUndefined();
	});

	it("bounds the candidates, and gives their total", async () => {
		const { fail } = await withTasks("- [ ] Water the plants\n".repeat(3_000));
		const failure = await fail("done", { query: "water" });

		expect(failure.total).toBe(3_000);
		expect(JSON.stringify(failure).length).toBeLessThan(10_000);
	});
});

it("ignores tasks in code and comments, and cancelled ones", async () => {
	const text =
		"```md\n- [ ] Code\n```\n<!--\n- [ ] Hidden\n-->\n- [-] Dropped\n- [ ] \n- [ ] Real\n";
	const { fail, open } = await withTasks(text);

	expect(await open()).toEqual([{ text: "Real", line: 9 }]);
	expect(await fail("done", { query: "Code" })).toMatchObject({ code: "not_found" });
});

describe("links that differ only in label or only in target", () => {
	it.each(["Read [[Dune|part 2]]", "Read [[Emma|part 1]]"])(
		"make %s another task",
		async (text) => {
			const { add, done, open } = await withTasks("## Books\n\n- [ ] Read [[Dune|part 1]]\n");

			expect(await add("Books", text)).not.toHaveProperty("already_present");

			await done("Read [[Dune|part 1]]");

			expect(await done("Read [[Dune|part 1]]")).toMatchObject({ already_done: true });
			expect(await open()).toEqual([{ text, line: 4 }]);
		},
	);

	it("make another section", async () => {
		const { add } = await withTasks("## [[shed/Plan|Plan]]\n");

		expect(await add("[[boat/Plan|Plan]]", "Sand")).toMatchObject({ section_created: true });
	});
});
