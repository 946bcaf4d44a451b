import { describe, expect, it } from "vitest";
import { ADA, BOB, INDEX, ZOE, typed, withIndex } from "./vault";

async function write({ call }, title, summary, path = `wiki/entities/${title}.md`) {
	const { revision } = await call("read", { path }).catch(() => ({}));

	return call("write", { path, revision, summary, content: typed("entity", title) });
}

describe("a write's summary", () => {
	it("adds that page's line and no other", async () => {
		const vault = await withIndex(undefined, ZOE);

		expect(await write(vault, "Ada", "the first")).toMatchObject({ created: true, index: INDEX });
		expect(vault.disk.text(INDEX)).toMatch(
			/\n## Entities\n\n- \[\[entities\/Ada\]\] — the first \(1 source\)\n$/,
		);
	});

	it.each([
		["- [[Ada]] - old ^id\n", "- [[Ada]] - new ^id\n"],
		["- [[Ada]]\n- [[Bob]]: b\n", "- [[Ada]]: new\n- [[Bob]]: b\n"],
		["- [[Ada]] (5 sources)\n", "- [[Ada]] — new (1 source)\n"],
		["- [[Ada]] — old %% ask Bob %%\n", "- [[Ada]] — new %% ask Bob %%\n"],
		["- [[Ada]] <!-- mine -->\n", "- [[Ada]] — new <!-- mine -->\n"],
		["- [[Ada]] — old (5 sources) %% a %%\n", "- [[Ada]] — new (1 source) %% a %%\n"],
		["- [[Ada]] — old %% a %% (5 sources)\n", "- [[Ada]] — new %% a %% (1 source)\n"],
		[
			"|a|Notes|Summary|\n|-|-|-|\n|[[Ada]]|me|old|\n",
			"|a|Notes|Summary|\n|-|-|-|\n|[[Ada]]|me| new |\n",
		],
		["|a|Notes|\n|-|-|\n|[[Ada]]|old|\n", "|a|Notes|\n|-|-|\n|[[Ada]]| new |\n"],
		[
			"|a|My notes|\n|-|-|\n| [[Ada]] | Ask her about the loom |\n",
			"|a|My notes|\n|-|-|\n| [[Ada]] — new | Ask her about the loom |\n",
		],
		["- [[old/Ada]] — old\n", "- [[entities/Ada]] — new\n"],
		["|a|By|About|\n|-|-|-|\n|[[Ada]]|me|old|\n", "|a|By|About|\n|-|-|-|\n|[[Ada]]|me| new |\n"],
		["|a|By|\n|-|-|\n| [[Ada]] | me |\n", "|a|By|\n|-|-|\n| [[Ada]] — new | me |\n"],
		[
			"## Active topics\n- [[Ada]] — ask her\n## Folk\n- [[Bob]]\n",
			"## Active topics\n- [[Ada]] — ask her\n## Folk\n- [[Ada]] — new\n- [[Bob]]\n",
		],
	])("in %j replaces only the description", async (before, after) => {
		const vault = await withIndex(before, { ...ADA, ...BOB });

		await write(vault, "Ada", "new");
		await write(vault, "Ada", "new");

		expect(vault.disk.text(INDEX)).toBe(after);
	});

	it.each([
		["- [[Bob]] — b\n", "- [[Ada]] — TEXT\n"],
		["|a|About|\n|-|-|\n|[[Bob]]|b|\n", "| [[Ada]] | TEXT |\n"],
	])("stays text in %j", async (before, line) => {
		const vault = await withIndex(before, BOB);

		await write(vault, "Ada", "[[x]] | $&\n## <script>");

		expect(await vault.update()).toContain(
			line.split("TEXT").join(String.raw`\[\[x\]\] \| \$& \#\# \<script>`),
		);
		expect(await vault.issues("broken-links")).toEqual([]);
	});

	it("does not take over the line of a page with the same name", async () => {
		const vault = await withIndex("- [[Ada]] — the person\n", ADA);

		await write(vault, "Ada", "the language", "wiki/Ada.md");

		expect(await vault.update()).toBe(
			"- [[entities/Ada]] — the person\n- [[Ada]] — the language\n",
		);
	});

	it("follows the page through a later rename by hand", async () => {
		const vault = await withIndex("- [[Bob]]\n", BOB);

		await write(vault, "Ada", "the first");
		vault.disk.rename("wiki/entities/Ada.md", "wiki/entities/Countess.md");

		expect(await vault.update()).toBe("- [[Countess]] — the first\n- [[Bob]]\n");
	});

	it("appears once for each of 8 writes at once", async () => {
		const vault = await withIndex(undefined, {});

		await Promise.all([..."ABCDEFGH"].map((title) => write(vault, title, `about ${title}`)));

		expect(
			vault.disk
				.text(INDEX)
				.match(/about (.)/g)
				.join("")
				.replaceAll("about ", ""),
		).toBe("ABCDEFGH");
	});

	it("is one change with the page", async () => {
		const vault = await withIndex("- [[Bob]]\n", BOB);

		vault.host.beforeWrite = (path) => {
			if (path === INDEX) throw new Error("The disk is full");
		};

		await expect(write(vault, "Ada", "the first")).rejects.toMatchObject({ code: "io_error" });
		expect(vault.disk.text("wiki/entities/Ada.md")).toBeUndefined();
	});

	it("is skipped for a source, and the result says so", async () => {
		const vault = await withIndex("# Mine\n", {});

		expect(await write(vault, "Talk", "a talk", "raw/talk.md")).toMatchObject({
			created: true,
			summary_skipped: expect.stringContaining("not a page"),
		});
		expect(vault.disk.text(INDEX)).toBe("# Mine\n");
	});
});
