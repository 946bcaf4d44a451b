import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFactNote, sectionFor } from "../../src/memory/facts/fact-note";
import { propertyRuns } from "../support/property-runs";
import { AGENT, newWiki, PERSON, startEngine } from "../support/test-vault";

const NOTE = "memory/facts/Facts 1.md";

async function withFacts(facts = {}, files = {}) {
	const vault = await newWiki(files);
	const memory = (action, input = {}, caller = AGENT) =>
		vault.call("memory", { action, ...input }, caller);
	const ids = {};

	for (const [key, value] of Object.entries(facts))
		ids[key] = (await memory("add", { key, value })).id;

	return {
		...vault,
		ids,
		memory,
		refusal: (action, input = {}, caller = AGENT) =>
			vault.fail("memory", { action, ...input }, caller),
		values: async () =>
			Object.fromEntries((await memory("list")).facts.map(({ key, value }) => [key, value])),
		recalled: async (query) => (await memory("recall", { query })).facts.map(({ key }) => key),
		retype: (from, to) => vault.disk.write(NOTE, vault.disk.text(NOTE).replace(from, to)),
	};
}

describe("facts", () => {
	it("are added, replaced under the same id, and forgotten", async () => {
		const { memory, values, ids, disk } = await withFacts({ editor: "Vim", shell: "fish" });

		expect(await memory("replace", { id: ids.editor, key: "ide", value: "Zed" })).toMatchObject({
			id: ids.editor,
			key: "ide",
		});
		await memory("replace", { key: "SHELL", value: "zsh" });
		expect(await values()).toEqual({ ide: "Zed", shell: "zsh" });
		expect((await memory("add", { key: "editor", value: "ed" })).id).not.toBe(ids.editor);

		await memory("forget", { id: ids.editor });
		await memory("forget", { key: "editor" });
		expect(disk.text(NOTE)).toMatch(
			/^---\nsparks_format: 1\n---\n\n## shell\nzsh\n<!-- fact \w{8} \S+ -->\n$/,
		);
	});

	it("refuse a duplicate key, in any case, and name its holder", async () => {
		const { refusal, ids } = await withFacts({ Café: "open", shell: "fish" });
		const conflict = { code: "conflict", id: ids.Café };

		expect(await refusal("add", { key: "CAFE\u0301", value: "shut" })).toMatchObject(conflict);
		expect(await refusal("replace", { id: ids.shell, key: "café" })).toMatchObject(conflict);
	});

	it.each([
		["add", { key: "a" }, "invalid_input", "needs value"],
		["add", {}, "invalid_input", "needs key and value"],
		["add", { key: "a", value: " " }, "invalid_input", "value must not be empty"],
		[
			"add",
			{ key: "k".repeat(257), value: "v" },
			"too_large",
			"257 characters, and the limit is 256",
		],
		["add", { key: "a", value: "😀".repeat(1201) }, "too_large", "1201 characters"],
		["replace", { value: "v" }, "invalid_input", "needs id or key"],
		["replace", { key: "editor" }, "invalid_input", "needs value"],
		["forget", {}, "invalid_input", "needs id or key"],
		["forget", { key: "editr" }, "not_found", "Did you mean editor?"],
		["recall", {}, "invalid_input", "needs query"],
	])("explain what is wrong with %s %#", async (action, input, code, words) => {
		const { refusal } = await withFacts({ editor: "Vim" });

		expect(await refusal(action, input)).toMatchObject({
			code,
			error: expect.stringContaining(words),
		});
	});

	it("each land when two processes add eight at once, and a key only once", async () => {
		const first = await withFacts();
		const second = startEngine(first.disk, { watch: false });
		const add = (key, at) =>
			[first, second][at % 2].call("memory", { action: "add", key, value: "v" });

		await Promise.all([..."abcdefgh"].map(add));
		const outcomes = await Promise.allSettled([..."zzzz"].map(add));

		expect(Object.keys(await first.values()).join("")).toBe("abcdefghz");
		expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
	});

	it("are only read by a reader", async () => {
		const { memory, refusal } = await withFacts({ editor: "Vim" });
		const reader = { ...AGENT, access: "read" };

		expect((await memory("list", {}, reader)).total).toBe(1);
		expect((await refusal("forget", { key: "editor" }, reader)).code).toBe("forbidden");
	});

	it("lose a secret that only the stored key gives away", async () => {
		const { memory, ids, disk } = await withFacts({ "db password": "kept in the safe" });

		expect(await memory("replace", { id: ids["db password"], value: "hunter22" })).toMatchObject({
			redacted: 1,
		});
		expect(disk.text(NOTE)).not.toContain("hunter22");
	});

	it("read back exactly, whatever Markdown they hold", () => {
		const piece = fc.constantFrom(
			"\n",
			"\n",
			"\n\n",
			"## ",
			"#",
			"```",
			"~~~",
			"---",
			"- a: b",
			"\\",
			"<!--",
			"-->",
			"%%",
			"$$",
			"]]|",
			"x",
			" ",
		);
		const value = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join("").trim() || "x");

		fc.assert(
			fc.property(fc.array(value, { maxLength: 4 }), (values) => {
				const text = values
					.map((value, at) => sectionFor({ id: `i${at}`, key: "k", value, updated: "t" }))
					.join("\n");

				expect(readFactNote({ path: NOTE, text }).facts.map((fact) => fact.value)).toEqual(values);
			}),
			propertyRuns(1_000),
		);
	});

	it("go on in another note when one is full, and are listed in pages", async () => {
		const full = Array.from({ length: 250 }, (_, at) => `## key ${at}\n${"word ".repeat(20)}\n`);
		const { memory } = await withFacts({}, { [NOTE]: full.join("\n") });
		const keys = new Set();
		let page = {};

		expect((await memory("add", { key: "more", value: "v" })).path).toBe("memory/facts/Facts 2.md");

		do {
			page = await memory("list", { cursor: page.next_cursor });
			expect(JSON.stringify(page).length).toBeLessThanOrEqual(10_000);
			for (const { key } of page.facts) keys.add(key);
		} while (page.next_cursor);

		expect([keys.size, page.total]).toEqual([251, 251]);
	});

	it("refuse a note from a newer Sparks, and a folder that is ignored", async () => {
		const { refusal, disk } = await withFacts({}, { [NOTE]: "---\nsparks_format: 2\n---\n" });

		expect((await refusal("list")).code).toBe("unsupported_version");

		disk.write("Sparks.md", "---\npage_folders: [wiki]\nignore: [memory]\n---\n");
		expect((await refusal("add", { key: "a", value: "b" })).error).toContain("under ignore");
	});
});

describe("facts by hand", () => {
	it("are edited, renamed and removed", async () => {
		const { memory, retype, ids } = await withFacts({ editor: "Vim", shell: "fish" });

		retype("## editor\nVim", "## ide\nZed");
		retype("fish\n", "");

		expect((await memory("list")).facts).toMatchObject([
			{ id: ids.editor, key: "ide", value: "Zed" },
		]);
	});

	it("are added as a heading or a list item, in any note, and keep their ids", async () => {
		const { memory, values, disk } = await withFacts({ editor: "Vim" });

		disk.append(NOTE, "- user:city: Oslo\n\n## pet\nA cat\n- name: Tom\n");
		disk.write(
			"memory/facts/Mine.md",
			"# Mine\nSome prose.\n\n- **tea**: green\n- [ ] do: this\n- 城市：北京",
		);
		expect(await values()).toEqual({
			editor: "Vim",
			"user:city": "Oslo",
			pet: "A cat\n- name: Tom",
			tea: "green",
			城市: "北京",
		});

		const [{ id }] = (await memory("recall", { query: "tea" })).facts;

		expect(await memory("replace", { id, key: "drink" })).toMatchObject({ id, value: "green" });
		expect(disk.text("memory/facts/Mine.md")).toContain(
			"# Mine\nSome prose.\n\n- [ ] do: this\n- 城市：北京\n\n## drink",
		);
	});

	it("leave the id with the original when a fact is copied as a pattern", async () => {
		const { memory, refusal, retype, ids } = await withFacts({ editor: "Vim" });

		retype(/## editor.*/s, (fact) => `${fact.replace("editor", "a")}\n${fact}\n${fact}`);
		const { facts } = await memory("list");

		expect(new Set(facts.map(({ id }) => id)).size).toBe(3);
		expect(facts.find(({ id }) => id === ids.editor).key).toBe("editor");
		expect((await refusal("forget", { key: "editor" })).code).toBe("ambiguous");
	});

	it("keep the prose around them, the BOM and the line endings", async () => {
		const text =
			"\ufeffIntro\r\n\r\n## a\r\none\r\n\r\n## b\r\ntwo\r\n<!-- fact b1 t -->\r\n\r\nMy remark.\r\n";
		const { memory, values, disk } = await withFacts({}, { [NOTE]: text });

		await memory("replace", { id: "b1", value: "2" });
		expect(disk.text(NOTE).replace(/b1 \S+/, "b1 t")).toBe(text.replace("two", "2"));

		await memory("forget", { id: "b1" });
		expect(await values()).toEqual({ a: "one" });
		expect(disk.text(NOTE)).toContain("My remark.\r\n");
	});
});

describe("recall", () => {
	const FACTS = {
		"deploy day": "We never release on Fridays",
		database: "PostgreSQL 16, deployed on the old server",
		server: "Runs Debian",
		检索: "数据库检索系统很慢",
		drink: "Café au lait",
	};

	it.each([
		["deploying", ["deploy day", "database"]],
		["what is on the old server?", ["database", "server"]],
		["postg", ["database"]],
		["cafe", ["drink"]],
		["检索优化", ["检索"]],
		["库", ["检索"]],
		["ebia", ["server"]],
		["submarine", []],
		['"(*', []],
	])("ranks facts for %s", async (query, keys) => {
		expect(await (await withFacts(FACTS)).recalled(query)).toEqual(keys);
	});

	it("gives a total and a cursor", async () => {
		const { memory } = await withFacts(FACTS);
		const { next_cursor: cursor, total } = await memory(
			"recall",
			{ query: "server", limit: 1 },
			PERSON,
		);

		expect(total).toBe(2);
		expect((await memory("recall", { query: "server", cursor })).facts).toMatchObject([
			{ key: "database" },
		]);
	});

	it("finds one fact as a passage of sparks_recall", async () => {
		const { passages } = await (await withFacts(FACTS)).call("recall", { query: "Debian" });

		expect(passages[0]).toMatchObject({
			path: NOTE,
			heading: "server",
			text: expect.stringMatching(/^Runs Debian/),
		});
		expect(passages[0].text).not.toContain("PostgreSQL");
	});
});
