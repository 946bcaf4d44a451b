import { describe, expect, it } from "vitest";
import { AGENT, newWiki, page } from "../support/test-vault";

const OTHER = { ...AGENT, name: "Other: agent" };

async function withDocuments(files = {}) {
	const vault = await newWiki(files);
	const memory = (action, input = {}, caller = AGENT) =>
		vault.call("memory", { action, ...input }, caller);

	return {
		...vault,
		memory,
		get: async (doc, caller) => (await memory("get_doc", { doc }, caller)).content,
		set: (doc, value, caller) => memory("set_doc", { doc, value }, caller),
		refused: (input, caller) => vault.fail("memory", { action: "set_doc", ...input }, caller),
		add: (key, value) => memory("add", { key, value }),
	};
}

describe("a document", () => {
	it.each([
		["MEMORY", 2_200],
		["USER", 1_375],
	])("%s holds %i code points and no more", async (doc, limit) => {
		const { set, get, refused } = await withDocuments();

		expect(await set(doc, "😀".repeat(limit))).toMatchObject({
			used: limit,
			limit,
			path: `memory/${doc}.md`,
		});
		expect(await refused({ doc, value: "a".repeat(limit + 1) })).toMatchObject({
			code: "too_large",
			length: limit + 1,
			limit,
		});
		expect(await get(doc.toLowerCase())).toBe("😀".repeat(limit));
	});

	it("is kept for each agent, or shared, under a name in any case", async () => {
		const { set, get, memory } = await withDocuments();

		await set("identity", "A reviewer.", OTHER);
		await set("shared/Plan", "---\na: b\n---\nOne.");
		expect(await get("identity/other: agent")).toBe("A reviewer.");
		expect(await get("identity")).toBe("");
		expect(await get("shared/plan")).toBe("---\na: b\n---\nOne.");

		const { docs } = await memory("get_doc");

		expect(docs.map(({ doc }) => doc)).toEqual([
			"MEMORY",
			"USER",
			"identity/Other agent",
			"shared/Plan",
		]);
	});

	it.each(["notes", "shared/", "shared/../../wiki/A", "shared/.hidden", "shared/a|b"])(
		"cannot be named %s",
		async (doc) => {
			const { refused } = await withDocuments();

			expect((await refused({ doc, value: "x" })).code).toMatch(/invalid_input|forbidden/);
		},
	);

	it("takes no link away from a page of the same name", async () => {
		const { set, get } = await withDocuments({ "wiki/concepts/Memory.md": page("Memory") });

		expect((await set("MEMORY", "One.")).path).toBe("memory/MEMORY (memory).md");
		expect(await get("MEMORY")).toBe("One.");
	});

	it("is replaced only by an agent that has seen what would be lost", async () => {
		const { set, get, refused, disk } = await withDocuments();
		const doc = "shared/plan";

		const { revision } = await set(doc, "First.");
		await set(doc, "Second.");
		expect((await refused({ doc, value: "Mine." }, OTHER)).code).toBe("conflict");
		expect((await refused({ doc, value: "Stale.", revision })).code).toBe("conflict");
		await set(doc, "Second.\nAnd mine.", OTHER);

		await get(doc);
		disk.append("memory/shared/plan.md", "By hand.\n");
		expect((await refused({ doc, value: "Third." })).code).toBe("conflict");
		expect(await get(doc)).toBe("Second.\nAnd mine.\nBy hand.");
		await set(doc, "Third.");
		expect(disk.text("memory/shared/plan.md")).toBe("Third.\n");
	});

	it("keeps its properties, BOM and line endings", async () => {
		const head = "\ufeff---\r\ntags: [me] # mine\r\n---\r\n";
		const { set, get, disk } = await withDocuments({ "memory/USER.md": `${head}Old\r\n` });

		expect(await get("USER")).toBe("Old");
		await set("USER", "One\nTwo");
		expect(disk.text("memory/USER.md")).toBe(`${head}One\r\nTwo\r\n`);
	});

	it("is read in parts when long, and counts as seen only at its end", async () => {
		const text = '"😀" line\n'.repeat(3_000).trim();
		const { memory, refused, set } = await withDocuments({ "memory/shared/long.md": text });
		let part = await memory("get_doc", { doc: "shared/long" });
		let whole = part.content;

		expect((await refused({ doc: "shared/long", value: "x" })).code).toBe("conflict");

		while (part.next_cursor) {
			expect(JSON.stringify(part).length).toBeLessThanOrEqual(10_000);
			part = await memory("get_doc", { doc: "shared/long", cursor: part.next_cursor });
			whole += part.content;
		}

		expect(whole).toBe(text);
		expect((await set("shared/long", "x")).used).toBe(1);
	});
});

describe("consolidate", () => {
	it("adds the latest facts below what is there, and changes nothing the second time", async () => {
		const { add, memory, get, disk } = await withDocuments({ "memory/MEMORY.md": "Mine.\n" });

		await add("editor", "Vim\nor Zed");
		await add("user:city", "Oslo");
		await add("users table", "sharded");
		await memory("consolidate");
		expect(await get("MEMORY")).toBe("Mine.\n\n- users table: sharded\n- editor: Vim or Zed");
		expect(await get("USER")).toBe("- user:city: Oslo");

		const before = disk.notes();

		expect((await memory("consolidate")).docs).toMatchObject([
			{ changed: false },
			{ changed: false },
		]);
		expect(disk.notes()).toEqual(before);
	});

	it("has its lines read as their facts stand after an edit by hand, and changes no note", async () => {
		const { add, memory, get, set, call, disk } = await withDocuments();
		const path = "memory/facts/Facts 1.md";

		for (const key of ["a", "b", "c"]) await add(key, `old ${key}`);
		await memory("consolidate");
		disk.write(path, disk.text(path).replace("old a", "new").replace("old b", ""));

		const before = disk.notes();

		expect(await get("MEMORY")).toBe("- c: old c\n- a: new");
		expect(JSON.stringify(await call("recall", { query: "old" }))).not.toMatch(/old [ab]/);
		expect(disk.notes()).toEqual(before);

		// An agent that hands back what it read does not make the line its own.
		await set("MEMORY", `Mine.\n${await get("MEMORY")}`);
		await memory("forget", { key: "a" });
		expect(await get("MEMORY")).toBe("Mine.\n- c: old c");
	});

	it("keeps lines that were typed among its own, or reworded", async () => {
		const { add, memory, get, disk } = await withDocuments();

		await add("a", "one");
		await add("b", "two");
		await memory("consolidate");
		disk.write(
			"memory/MEMORY.md",
			disk.text("memory/MEMORY.md").replace("- a: one", "Typed.\n- a: one, really"),
		);
		await memory("consolidate");

		expect(await get("MEMORY")).toBe("Typed.\n- a: one, really\n\n- b: two");
	});

	it("fills the room in whole lines, and leaves alone a document that is over its bound", async () => {
		const user = "u".repeat(1_400);
		const { add, memory, get } = await withDocuments({
			"memory/MEMORY.md": "m".repeat(2_190),
			"memory/USER.md": user,
		});

		await add("a", "one");
		await add("user", "far too long for either");

		expect(await memory("consolidate")).toMatchObject({
			docs: [
				{ used: 2_200, facts: 1 },
				{ used: 1_400, facts: 0 },
			],
			left_out: 1,
		});
		expect(await get("USER")).toBe(user);
	});

	it("has its lines follow their facts, even after an agent has set the document", async () => {
		const { add, memory, get, set } = await withDocuments();

		await add("a", "one");
		await add("b", "two");
		await memory("consolidate");
		await set("MEMORY", `Added.\n${await get("MEMORY")}`);
		await memory("forget", { key: "a" });
		await memory("replace", { key: "b", value: "three" });
		expect(await get("MEMORY")).toBe("Added.\n- b: three");

		await memory("forget", { key: "b" });
		expect(await get("MEMORY")).toBe("Added.");
	});
});
