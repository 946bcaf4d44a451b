import { describe, expect, it } from "vitest";
import { page } from "../../support/test-vault";
import { archiveOf, DAY, DAY_MS, entry, pathOf, project, regenerated } from "./vault";

const BOOKS = "# My books\n\n| Title | Stars |\n|---|---|\n| *Dune* by Frank Herbert | 5 |\n";

const withBooks = (text = BOOKS) =>
	regenerated({ [DAY]: archiveOf("book: dune", "book: Emma"), [pathOf("Books")]: text });

const collectionPage = (title: string) => page(title, "", { type: "collection" });

it("adds only what is missing, in a marked block, once", async () => {
	const { note, regenerate, disk } = await withBooks();

	expect(note("Books").replace(/seal \w+/, "seal")).toBe(`${BOOKS}
<!-- sparks:begin collection Sparks lists here what the rest of this note lacks. -->

## Emma

- noted in ${entry(2)}

<!-- sparks:seal -->
<!-- sparks:end collection -->
`);

	disk.clock.advance(DAY_MS);
	expect(await regenerate()).toEqual([]);
});

it("takes the block away once the person has listed it all", async () => {
	const { note, edit, regenerate } = await withBooks();

	edit("Books", "| 5 |\n", "| 5 |\n| [[Emma]] | 3 |\n");
	await regenerate();

	expect(note("Books")).toBe(`${BOOKS}| [[Emma]] | 3 |\n`);
});

it("keeps text below the block and inside it", async () => {
	const { note, edit, disk, regenerate } = await withBooks();

	edit("Books", `${entry(2)}\n`, `${entry(2)}\n- Lent to a neighbour\n`);
	disk.append(pathOf("Books"), "\nThe end.");
	disk.write(DAY, archiveOf("book: dune", "No book.", "book: Walden"));
	await regenerate();

	expect(note("Books")).toMatch(/- Lent to a neighbour\n[^]*## Walden[^]*-->\n\nThe end\.$/);
	expect(note("Books")).not.toContain(`Emma\n\n- noted in`);
});

it("keeps a byte order mark, CRLF and the file's own spelling", async () => {
	const own = `\ufeff${BOOKS.replaceAll("\n", "\r\n")}`;
	const vault = await regenerated({ [DAY]: archiveOf("book: Emma"), [pathOf("books")]: own });

	expect(vault.note("books").startsWith(own)).toBe(true);
	expect(vault.note("books")).toContain("## Emma\r\n");
	expect(vault.note("books")).not.toMatch(/[^\r]\n/);
	expect(vault.note("Books")).toBeUndefined();
	expect(await vault.regenerate()).toEqual([]);
});

it("fills a blank note, as a click on a link leaves it", async () => {
	const { list } = await withBooks("");

	expect(list("Books")).toMatch(/^2 distinct/);
});

it.each([
	["Books", "book: Dune / Frank Herbert", "- Dune (loved it)", false],
	["Books", "book: Dune", "- Dune Messiah", true],
	["Books", "book: It", "I keep it short.", true],
	["Books", "book: 三体", "- 《三体》", false],
	["Quotes", "> To be or not to be\n— Bob", "I like to be or\nnot to be a lot.", false],
	["Bookmarks", "https://a.org/x?utm_source=y", "[A](http://www.a.org/x/)", false],
	["Bookmarks", "https://a.org/x", "https://a.org/xy", true],
	["Reading List", "to-read: a post https://a.org", "- [ ] https://a.org", false],
])("%s with %j beside %j: added is %s", async (title, capture, own, added) => {
	const { note } = await regenerated({ [DAY]: archiveOf(capture), [pathOf(title)]: own });

	expect(note(title) !== own).toBe(added);
});

it("knows a project by a link to it", async () => {
	const { note } = await regenerated({
		"wiki/entities/p1.md": project("Shed"),
		[pathOf("Projects")]: "See [[p1|the big one]].",
	});

	expect(note("Projects")).toBe("See [[p1|the big one]].");
});

describe.each([
	["generated", {}],
	[
		"the person's",
		{ [pathOf("Projects")]: collectionPage("A"), [pathOf("Ideas")]: collectionPage("B") },
	],
])("a collection that is %s", (_, notes) => {
	const files = { ...notes, "wiki/entities/Shed.md": project("Shed"), "raw/ideas/x.md": "One." };

	it("hides no orphan, and passes for no citation", async () => {
		const { issues, call, note } = await regenerated(files);

		expect(note("Projects")).toContain("[[wiki/entities/Shed");
		expect(await issues("orphans")).toContainEqual(
			expect.objectContaining({ path: "wiki/entities/Shed.md" }),
		);
		expect((await call("status")).sources_pending).toBe(1);
	});

	it("raises no finding when its sources change or go", async () => {
		const { issues, disk } = await regenerated(files);

		disk.clock.advance(DAY_MS);
		disk.write("raw/ideas/x.md", "Two.");
		disk.remove("wiki/entities/Shed.md");

		expect((await issues()).filter(({ check }) => check !== "orphans")).toEqual([]);
	});
});

describe("an agent", () => {
	const rewrite = async (vault, path: string, change: (text: string) => string) => {
		const { content, revision } = await vault.call("read", { path });

		return { path, revision, content: change(content) };
	};

	it.each([
		["change the block", (text) => text.replace("## Emma", "## Anna")],
		["drop the block", () => BOOKS],
		["fence the block in", (text) => `\`\`\`\n${text}\`\`\`\n`],
	])("cannot %s", async (_, change) => {
		const vault = await withBooks();
		const before = vault.note("Books");

		expect(await vault.fail("write", await rewrite(vault, pathOf("Books"), change))).toMatchObject({
			code: "forbidden",
		});
		expect(vault.note("Books")).toBe(before);
	});

	it("can edit around the block", async () => {
		const vault = await withBooks();

		await vault.call("write", await rewrite(vault, pathOf("Books"), (text) => `Hello.\n\n${text}`));

		expect(vault.note("Books")).toMatch(/^Hello\./);
	});

	it("cannot change a generated note, even one that the person has typed above", async () => {
		const vault = await regenerated({ [DAY]: archiveOf("idea: x") });

		vault.edit("Ideas", "<!-- AUTO", "Mine.\n\n<!-- AUTO");

		const input = await rewrite(vault, pathOf("Ideas"), () => "Gone.");

		expect((await vault.fail("write", input)).code).toBe("forbidden");
	});

	it("cannot hide links in a block of its own, but can show one as code", async () => {
		const { call, fail } = await regenerated({});
		const block = "<!-- sparks:begin collection -->\n[[x]]\n<!-- sparks:end collection -->\n";
		const code = `\`\`\`\n<!-- AUTO-GENERATED by sparks -->\n${block}\`\`\`\n`;

		expect((await fail("write", { path: "wiki/A.md", content: block })).code).toBe("forbidden");
		expect((await call("write", { path: "wiki/A.md", content: code })).created).toBe(true);
	});
});
