import { describe, expect, it } from "vitest";
import { PERSON, openVault } from "../../support/test-vault";
import { ADA, BOB, INDEX, LOOP, ZOE, typed, withIndex } from "./vault";

describe("a new index", () => {
	it("takes the Go program's format", async () => {
		const { call, disk, issues } = await withIndex(undefined, {
			...ZOE,
			...LOOP,
			"wiki/entities/z.md": typed("entity", "ada", { sources: "[https://a.b, https://c.d]" }),
			"wiki/summaries/Talk.md": typed("summary", "Talk"),
			"wiki/synthesis/Why.md": typed("synthesis", "Why", { sources: "[]" }),
			"wiki/Loose.md": "No properties.",
		});

		expect(await call("index")).toEqual({
			output_path: "/vault/wiki/index.md",
			path: INDEX,
			bytes: Buffer.byteLength(disk.text(INDEX)),
			pages_by_type: { entity: 2, concept: 1, summary: 1, synthesis: 1 },
			descriptions_kept: 0,
			descriptions_blank: 6,
			added: 6,
			moved: 0,
			removed: 0,
			changed: true,
		});

		expect(disk.text(INDEX).split("\n\n")).toEqual([
			"# Wiki Index",
			expect.stringContaining("sparks index"),
			"## Entities",
			"- [[entities/z]] (2 sources)\n- [[entities/Zoe]] (1 source)",
			"## Concepts",
			"- [[concepts/Loop]] (1 source)",
			"## Synthesis",
			"- [[synthesis/Why]]",
			"## Summaries",
			"- [[summaries/Talk]] (1 source)",
			"## Pages",
			"- [[Loose]]\n",
		]);
		expect(await issues("broken-links")).toEqual([]);
	});

	it("is only planned in a dry run, which a reader may ask for", async () => {
		const { call, disk } = openVault(ADA);
		const reader = { ...PERSON, access: "read" };

		expect(await call("index", { dry_run: true }, reader)).toMatchObject({
			added: 1,
			dry_run: true,
		});
		expect([...disk.files.keys()]).toEqual(Object.keys(ADA));
	});

	it("leaves lint nothing to say in a new vault, after regeneration and one task", async () => {
		const { call, issues, update } = await withIndex(undefined, {});

		await call("collections");
		await update();
		await call("tasks_add", { section: "Home", text: "Water" });

		expect(await issues()).toEqual([]);
	});

	it("is written by finalize, but not in an adopted wiki", async () => {
		for (const [steps, isListed] of [
			["[index]", true],
			["[]", false],
		]) {
			const { call, disk } = await withIndex("# Mine\n", {
				...ADA,
				"Sparks.md": `---\non_finalize: ${steps}\n---\n`,
				"inbox.md": "---\n\nA thought\n",
			});

			await call("prepare_ingest");
			await call("finalize_ingest");

			expect(disk.text(INDEX).includes("Ada")).toBe(isListed);
		}
	});
});

describe("a missing page", () => {
	// Lines that start with + are the ones to be added.
	it.each([
		["bare links", "## People\n* [[Ada]]: first\n+* [[Bob]]\n* [[Zoe]]: last"],
		["an unsorted list", "- [[Zoe]]\n- [[Ada]]\n+- [[Bob]]"],
		[
			"labels",
			"- **[[entities/Ada|Ada L]]** — a\n+- **[[entities/Bob|Bob]]**\n- **[[entities/Zoe|Z]]**",
		],
		[
			"paths from the root",
			"- [[wiki/entities/Ada]]\n+- [[wiki/entities/Bob]]\n- [[wiki/entities/Zoe]]",
		],
		[
			"Markdown links",
			"- [A](./entities/Ada.md)\n+- [Bob](./entities/Bob.md)\n- [Z](./entities/Zoe.md)",
		],
		["numbers", "1. [[Ada]]\n2. [[Zoe]]\n+3. [[Bob]]"],
		["a person's label", "- [[Ada]] (maths)\n+- [[Bob]]\n- [[Zoe]]"],
		["arrows", "→ [[Ada]] — a  \n+→ [[Bob]]  \n→ [[Zoe]] — z  "],
		["a callout", "> [!info] People\n> - [[Ada]]\n+> - [[Bob]]\n> - [[Zoe]]"],
		["notes under a line", "- [[Ada]]\n  - a note\n  - [[Zoe]]\n+- [[Bob]]"],
		["a nested list", "- People\n  - [[Ada]]\n+  - [[Bob]]\n  - [[Zoe]]\n- Places"],
		[
			"a table",
			"| Page | Type | Summary | By |\n|-|-|-|-|\n| [[Ada\\|A]] | entity | a | me |\n+| [[Bob]] | entity |  |  |\n| [[Zoe\\|Z]] | entity | z | me |",
		],
		[
			"a table of paths as code",
			"Name | File\n--|--\nAda | `wiki/entities/Ada.md`\n+| Bob | `wiki/entities/Bob.md` |\nZoe | `wiki/entities/Zoe.md`",
		],
		[
			"an empty table",
			"[[Ada]] · [[Zoe]]\n\n## Entities\n\n| Page | Summary |\n|-|-|\n+| [[entities/Bob]] |  |",
		],
		["an empty section", "## Entities\n+\n+- [[Bob]]\n\n## Other\n\n- [[Ada]]\n- [[Zoe]]"],
		["letters", "## A\n- [[Ada]]\n## B\n+- [[Bob]]\n- [[Zoe]]"],
		["links in code", "- [[Ada]]\n+- [[Bob]]\n- [[Zoe]]\n```\n- [[Bob]]\n```\n<!-- [[Bob]] -->"],
		["a description that names it", "- [[Ada]] — knew [[Bob]]\n+- [[Bob]]\n- [[Zoe]]"],
		[
			"a backlog that names it",
			"- [[Ada]]\n+- [[Bob]]\n- [[Zoe]]\n## Backlog\n- [[Bob]] — ask\n- [[Later]]",
		],
		["active topics", "## Active topics\n- [[Ada]]\n- [[Zoe]]\n## Folk\n- [[Ada]]\n+- [[Bob]]"],
		[
			"a checklist",
			"## Lesen\n- [ ] [[Ada]]\n- [x] [[Zoe]]\n+\n+## Entities\n+\n+- [[entities/Bob]] (1 source)",
		],
		["a selection that names it", "## Active topics\n- [[Bob]]\n## Folk\n- [[Ada]], [[Zoe]]"],
	])("is added in the index's style, given %s", async (_name, marked) => {
		const text = `# Mine\n\nAn introduction.\n\n${marked}\n`;
		const { update } = await withIndex(text.replace(/^\+.*\n/gm, ""), { ...ADA, ...BOB, ...ZOE });

		expect(await update()).toBe(text.replace(/^\+/gm, ""));
	});

	it("joins its type in a flat wiki, or starts a section above the person's own", async () => {
		const { update } = await withIndex(
			"# 索引\n\n## 人物\n\n- [[A]]\n\n## 概念\n\n- [[B]]\n\n---\n\n## See also\n\n- [[A]]\n",
			Object.fromEntries(
				Object.entries({ A: "person", B: "idea", C: "person", D: "tool" }).map(([name, type]) => [
					`wiki/${name}.md`,
					typed(type, name),
				]),
			),
		);

		expect(await update()).toBe(
			"# 索引\n\n## 人物\n\n- [[A]]\n- [[C]]\n\n## 概念\n\n- [[B]]\n\n## Tool\n\n- [[D]]\n\n---\n\n## See also\n\n- [[A]]\n",
		);
	});

	it("gets a table of its own in an index of tables", async () => {
		const head = "| Page | About |\n|---|---|\n";
		const before = `## People\n\n${head}| [Ada](entities/Ada.md) | first |\n`;
		const { update } = await withIndex(before, { ...ADA, ...LOOP });

		expect(await update()).toBe(
			`${before}\n## Concepts\n\n${head}| [Loop](concepts/Loop.md) |  |\n`,
		);
	});

	it("keeps a byte order mark, CRLF, properties and the lack of a final newline", async () => {
		const before = "\ufeff---\r\nup: '[[Bob]]'\r\n---\r\n- [[Ada]] — first";
		const { update } = await withIndex(before, { ...ADA, ...BOB });

		expect(await update()).toBe(`${before}\r\n- [[Bob]]`);
	});

	it("goes into its folder's index, unless that lists nothing", async () => {
		const main = "- [[entities/index]]\n\n## Ideas\n\n- [[Loop]]\n";
		const { disk, update } = await withIndex(main, {
			...ADA,
			...BOB,
			...LOOP,
			"wiki/concepts/Map.md": typed("concept", "Map"),
			"wiki/entities/index.md": "- [Ada](Ada.md)\n",
			"wiki/concepts/index.md": "---\ntitle: Concepts\n---\n",
		});

		expect(await update()).toBe(`${main}- [[Map]]\n`);
		expect(disk.text("wiki/entities/index.md")).toBe("- [Ada](Ada.md)\n- [Bob](Bob.md)\n");
	});

	it.each([
		["en/entities/Ada", "en/ -> wiki/"],
		["EN/entities/Ada", "en/ -> wiki/"],
		["en/entities/Ada", "en -> wiki/"],
		["en/people/Ada", "en/ -> wiki/, en/people/ -> wiki/entities/"],
	])("is not missing when [[%s]] leads to it by %s", async (target, rules) => {
		const before = `- [[${target}]]\n`;
		const profile = `---\nlink_prefixes: [${rules}]\n---\n`;
		const { update } = await withIndex(before, { ...ADA, "Sparks.md": profile });

		expect(await update()).toBe(before);
	});

	it.each([
		"- [[Ada|A]]",
		"- [A](entities/Ada.md)",
		"- [A](<entities/Ada.md>)",
		"|a|b|\n|-|-|\n|[[Ada\\|A]]|c|",
	])("has a healthy link whatever its name, beside %j", async (line) => {
		const names = [
			"a (b) 50%",
			"x [1]",
			"a|b",
			"C#",
			"Node.js",
			"v^2",
			"a:b",
			"`t`",
			"sub/Ada",
			"x ",
			"$a$",
		];
		const title = '"]] | <script>\\n%% x"';
		const { call, issues, update } = await withIndex(`${line}\n`, {
			...ADA,
			...Object.fromEntries(
				names.map((name) => [`wiki/entities/${name}.md`, typed("entity", title)]),
			),
			"wiki/entities/Node.js": "",
		});

		expect(await call("index", { dry_run: true })).toMatchObject({ added: names.length });
		expect(await update()).not.toMatch(/[^\\]<script>/);
		expect(
			await issues("broken-links").then((all) => all.filter(({ path }) => path === INDEX)),
		).toEqual([]);
	});
});
