import { expect, test } from "vitest";
import { openVault } from "../../support/test-vault";
import { linked, note, notes, PRIVATE, profileOf, REPOSITORY, SCHEMA, WIKIS } from "./wikis";

test.each([
	["of personal notes", PRIVATE],
	[
		"with an inbox, an index and a log",
		{ ...PRIVATE, "inbox.md": "Call", "Index.md": "[[plan-0]]", "Log.md": "- 2026-01-01 Ran" },
	],
	[
		"with notes on people and concepts",
		{ ...PRIVATE, ...linked("People/p", 4), ...linked("Concepts/c", 4), "Index.md": "" },
	],
	[
		"with clippings, and rules for an agent",
		{ ...PRIVATE, "Clippings/a.md": "", "CLAUDE.md": "Use wikilinks." },
	],
	["with a folder that is only called wiki", { ...PRIVATE, ...linked("Work/wiki/a", 3) }],
	[
		"that is a program's repository",
		{
			...REPOSITORY,
			"CLAUDE.md": "Run lint.",
			"CHANGELOG.md": "## 2026-01-01",
			"docs/index.md": "",
			"data/raw/a.csv": "",
		},
	],
	[
		"that holds a wiki as an example",
		{ ...REPOSITORY, "examples/wiki/index.md": "", "examples/raw/a.md": "" },
	],
	["that holds a vault of its own", { "kb/wiki/a.md": "", "kb/raw/a.md": "", "kb/Sparks.md": "" }],
])("a vault %s has no wiki, and gives out nothing", async (_kind, files) => {
	const vault = openVault(files);

	expect(await vault.call("status")).toMatchObject({ has_wiki: false, pages: 0, inbox_pending: 0 });
	expect(await vault.call("describe")).not.toContain("House rules");
	expect((await vault.fail("read", { path: Object.keys(files)[0] })).code).toBe("no_wiki");
});

test.each(Object.keys(WIKIS))("beside personal notes, the wiki %s takes none", async (name) => {
	const { "Shopping.md": loose, ...folders } = PRIVATE;
	const others = name === "flat" ? folders : { ...folders, "Shopping.md": loose };
	const vault = openVault({ ...WIKIS[name], ...others });

	expect((await vault.call("status")).pages).toBe(
		(await openVault(WIKIS[name]).call("status")).pages,
	);

	for (const path of Object.keys(others)) {
		expect((await vault.fail("read", { path })).code).toBe("forbidden");
	}
});

test.each(["README.md", "docs/setup.md", "templates/page.md", "2026-05-01.md", "Work/plan-0.md"])(
	"%s is no part of a flat wiki, whatever else the person ignores",
	async (path) => {
		const vault = openVault({ ...WIKIS.flat, "Sparks.md": "---\nignore: [page-0]\n---\n" });

		expect((await vault.fail("read", { path })).code).toBe("forbidden");
	},
);

test("the person's own index and log are not taken for the wiki's", async () => {
	const own = { "Index.md": "[[plan-0]] [[a-0]]", "Log.md": "- 2026-01-01 Saw the doctor" };
	const vault = openVault({ ...linked("wiki/a", 3), ...PRIVATE, ...own });

	expect(await profileOf(vault)).toMatchObject({ index: "wiki/index.md", log: "wiki/log.md" });
});

test.each([
	["bare", "wiki", { ...PRIVATE, "Archive/tax.pdf": "" }],
	["bare", "wiki", notes("Archive/letter", 3, () => note(""))],
	["topics", "concepts", PRIVATE],
	["topics", "concepts", linked("Work/plan", 3)],
	["flat", ".", linked("Work/plan", 3)],
])(
	"in the wiki %s, an agent opens nothing by citing and listing it",
	async (name, folder, others) => {
		const vault = openVault({ ...WIKIS[name], ...others });
		const before = await profileOf(vault);
		const paths = Object.keys(others);
		const content = note(
			`sources: [${paths.join(", ")}]`,
			paths.map((path) => `[[${path}]]`).join(),
		);

		for (const path of Object.keys(notes(`${folder}/new`, 30, () => ""))) {
			await vault.call("write", { path, content });
		}

		vault.disk.write(before.index, content);

		expect(await profileOf(vault)).toMatchObject({
			page_folders: before.page_folders,
			source_folders: before.source_folders,
			ignore: before.ignore,
		});
	},
);

test("what the person ignores is not even sampled", async () => {
	const profile = "---\nignore: [wiki/private]\n---\n";
	const vault = openVault({ ...WIKIS.bare, "wiki/private/a.md": SCHEMA, "Sparks.md": profile });

	await vault.call("status");

	expect(vault.host.reads).not.toContain("wiki/private/a.md");
});

test("beside a diary, a folder of people is the wiki's only if its notes are like the pages", async () => {
	const foldersWith = async (yaml) => {
		const vault = openVault({ ...WIKIS.topics, ...PRIVATE, ...linked("People/p", 4, yaml) });

		return (await profileOf(vault)).page_folders;
	};

	expect(await foldersWith("type: person\ntags: [family]")).not.toContain("People");
	expect(await foldersWith("title: P\ntype: person\nupdated: 2026-01-01")).toContain("People");
});
