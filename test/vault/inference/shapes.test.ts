import { describe, expect, test } from "vitest";
import { setProperties } from "../../../src/markdown/edits/edit-properties";
import { DEFAULT_PROFILE } from "../../../src/vault/profile";
import { newWiki, openVault, page } from "../../support/test-vault";
import { linked, LOG, note, notes, profileOf, PROSE, SCHEMA, WIKIS } from "./wikis";

const inside = (folder, files) =>
	Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const SHAPES = {
	letters: [10, { source_keys: ["source"], required: ["title", "type", "date", "updated"] }],
	topics: [
		12,
		{
			page_folders: ["cardiology", "concepts", "entities"],
			index: "index.md",
			log: "log.md",
			ledger: "ingested.md",
			rules: ["SCHEMA.md"],
			readable: ["log-2025.md"],
		},
	],
	summariesInSources: [
		13,
		{
			page_folders: ["models", "people", "sources"],
			source_folders: ["_raw"],
			title_keys: ["title", "name"],
			source_keys: ["url"],
			updated_keys: ["last_updated", "ingested"],
			required: ["type", "title", "last_updated"],
		},
	],
	markdownLinks: [7, { source_folders: ["raw"], link_style: "markdown" }],
	bare: [6, { required: [], link_style: "name", rules: ["CLAUDE.md"] }],
	twoLanguages: [
		12,
		{
			page_folders: ["wiki-de", "wiki-fr"],
			index: "wiki-de/index.md",
			log: "docs/log.md",
			link_style: "path",
			link_prefixes: ["de/ -> wiki-de/", "fr/ -> wiki-fr/"],
		},
	],
	archived: [5, { source_folders: ["raw", "archive"] }],
	flat: [8, { page_folders: [""], source_folders: ["sources"], rules: ["AGENTS.md"] }],
};

describe.each(Object.entries(SHAPES))("the wiki %s", (name, [pages, settings]) => {
	test("is found with no set-up, and nothing is written", async () => {
		const vault = openVault(WIKIS[name]);

		expect(await profileOf(vault)).toMatchObject({ ...settings, git: "off", on_finalize: [] });
		expect(await vault.call("status")).toMatchObject({ pages, profile: "inferred" });

		for (const check of ["missing-frontmatter", "invalid-frontmatter", "dead-sources", "orphans"]) {
			expect(await vault.issues(check)).toEqual([]);
		}

		expect(vault.disk.notes()).toEqual(WIKIS[name]);
		expect(vault.disk.files.size).toBe(Object.keys(WIKIS[name]).length);
	});
});

test.each([
	[
		"under other names",
		{
			...linked("20 Wiki/a", 2),
			"10 Raw Sources/a.pdf": "",
			"20 Wiki/INDEX.md": "",
			"Inbox.md": "",
		},
		{
			page_folders: ["20 Wiki"],
			source_folders: ["10 Raw Sources"],
			index: "20 Wiki/INDEX.md",
			inbox: "Inbox.md",
		},
	],
	[
		"deep in a vault",
		inside("Areas/Tides", WIKIS.bare),
		{
			page_folders: ["Areas/Tides/wiki"],
			source_folders: ["Areas/Tides/raw"],
			rules: ["Areas/Tides/CLAUDE.md"],
		},
	],
	[
		"twice in one vault",
		{ ...inside("art", WIKIS.bare), ...inside("law", WIKIS.bare) },
		{ page_folders: ["art/wiki", "law/wiki"], source_folders: ["art/raw", "law/raw"] },
	],
	[
		"in one folder of any name, with its sources",
		inside("Brain", WIKIS.topics),
		{
			page_folders: ["Brain"],
			source_folders: ["Brain/raw"],
			index: "Brain/index.md",
			rules: ["Brain/SCHEMA.md"],
		},
	],
	[
		"in a folder of any name, beside its sources",
		{ ...linked("kb/a", 3), "kb/index.md": "", "kb/log.md": "", "raw/a.md": "" },
		{ page_folders: ["kb"], source_folders: ["raw"], log: "kb/log.md" },
	],
	[
		"with its index and log above the pages",
		{ ...linked("wiki/a", 3), "index.md": "[[a-0]]", "log.md": LOG },
		{ index: "index.md", log: "log.md", ledger: "wiki/ingested.md" },
	],
	[
		"in a folder for each language, with no word of a wiki",
		{
			...linked("en/a", 3, "sources: [x]"),
			...linked("ja/b", 3, "sources: [x]"),
			"en/index.md": "[[a-0]]",
			"raw/a.md": "",
			"AGENTS.md": SCHEMA,
		},
		{ page_folders: ["en", "ja"], index: "en/index.md" },
	],
	[
		"in topic folders, with no properties",
		{ ...linked("birds/a", 3), ...linked("fish/b", 3), "index.md": "", "log.md": LOG },
		{ page_folders: ["birds", "fish"] },
	],
	[
		"whose topic folders are known only by their links to its concepts",
		{
			...linked("concepts/a", 3),
			...notes("birds/b", 3, () => "[[a-0]]"),
			...linked("Work/c", 3),
			"index.md": "",
			"log.md": LOG,
		},
		{ page_folders: ["birds", "concepts"] },
	],
	[
		"whose first summary has no link yet",
		{ "wiki/sources/a.md": PROSE },
		{ source_folders: ["raw"] },
	],
	[
		"with its papers among the pages",
		{ ...linked("wiki/a", 2), "wiki/sources/a.pdf": "" },
		{ source_folders: ["wiki/sources"] },
	],
	[
		"with clippings in sources/",
		{
			...linked("wiki/a", 2),
			...notes("sources/clip", 3, () => note("author: A", "[more](/news)")),
		},
		{ page_folders: ["wiki"], source_folders: ["sources"] },
	],
	[
		"that was opened at its wiki folder",
		{
			...notes("concepts/a", 6, (next) => note("", `[[wiki/concepts/${next}]]`)),
			"index.md": "",
			"log.md": LOG,
		},
		{ page_folders: ["concepts"], link_prefixes: ["wiki/ ->"] },
	],
	[
		"whose pages have the names of its parts",
		{
			"wiki/Log.md": PROSE,
			"wiki/Agents.md": PROSE,
			"wiki/schema.md": PROSE,
			"wiki/License.md": PROSE,
			"CHANGELOG.md": "## 2026-01-01\n",
		},
		{ log: "wiki/log.md", rules: [], ignore: [] },
	],
	[
		"with templates, a README and an old log among the pages",
		{
			...linked("wiki/a", 2),
			"wiki/_templates/t.md": "",
			"wiki/README.md": "",
			"wiki/log-2025.md": LOG,
		},
		{ ignore: ["wiki/_templates", "wiki/README.md", "wiki/log-2025.md"] },
	],
	[
		"that writes its dates in its own way",
		linked("wiki/a", 3, "updated: 7.4.2026"),
		{ updated_keys: [] },
	],
])("a wiki %s is understood", async (_shape, files, settings) => {
	expect(await profileOf(openVault(files))).toMatchObject({ exists: true, ...settings });
});

describe("a property", () => {
	const wiki = linked("wiki/ideas/a", 30, "title: T\nsources: [x]");

	test("that nearly every page has is asked of the rest", async () => {
		const vault = openVault({ ...wiki, "wiki/ideas/b.md": note("title: T\nmood: odd") });

		expect(await vault.issues("missing-frontmatter")).toMatchObject([
			{ path: "wiki/ideas/b.md", target: "sources" },
		]);
	});

	test("that one kind of page does without is not", async () => {
		const vault = openVault({ ...wiki, ...linked("wiki/maps/b", 3, "title: T") });

		expect((await profileOf(vault)).required).toEqual(["title"]);
	});
});

describe("a new wiki", () => {
	test("may be an empty folder, and takes a first page", async () => {
		const vault = openVault({});

		vault.disk.folders.add("wiki");

		expect(await profileOf(vault)).toMatchObject({ exists: true, types: DEFAULT_PROFILE.types });
		expect(await vault.call("write", { path: "wiki/A.md", content: page("A") })).toMatchObject({
			path: "wiki/A.md",
		});
	});

	test("that init made has nothing inferred, whatever is added to it", async () => {
		const vault = await newWiki({ ...WIKIS.twoLanguages, "CLAUDE.md": SCHEMA });

		expect(await profileOf(vault)).toEqual({ exists: true, ...DEFAULT_PROFILE });
		expect((await vault.call("status")).profile).toBe("declared");
	});

	test("whose profile is older than some keys has nothing inferred either", async () => {
		const vault = await newWiki({ "CLAUDE.md": SCHEMA });

		vault.disk.write(
			"Sparks.md",
			setProperties(vault.disk.text("Sparks.md"), { categories: null }),
		);

		expect(await profileOf(vault)).toEqual({ exists: true, ...DEFAULT_PROFILE });
	});

	test("with a sparks.toml has the defaults", async () => {
		const vault = openVault({ ...WIKIS.topics, "sparks.toml": "" });

		expect(await profileOf(vault)).toMatchObject({ page_folders: ["wiki"], rules: [] });
	});
});

test("Sparks.md outranks inference key by key, and the rest is inferred to suit it", async () => {
	const profile = "---\npage_folders: [people]\nrequired: []\nindex: log\n---\n";
	const vault = openVault({ ...WIKIS.summariesInSources, "Sparks.md": profile });

	expect(await profileOf(vault)).toMatchObject({
		page_folders: ["people"],
		required: [],
		title_keys: ["name"],
		log: "people/log.md",
		git: "off",
	});
	expect(await vault.call("status")).toMatchObject({ profile: "partly inferred", warnings: [] });
});

test.each([
	["[a](a-0.md) [b](a-1.md) [c](a-2.md) [d](a-3.md)", "wiki/README.md"],
	["Start at [a](a-0.md).", "wiki/index.md"],
])("in a small wiki with the README %s, the index is %s", async (text, index) => {
	const vault = openVault({ ...linked("wiki/a", 4), "wiki/README.md": text });

	expect(await profileOf(vault)).toMatchObject({ index });
});

test("a page about AGENTS.md is not taken for the rules", async () => {
	const vault = openVault({
		...linked("wiki/a", 3, "type: concept"),
		"wiki/AGENTS.md": note("type: concept"),
		"wiki/SCHEMA.md": note("type: schema"),
		"wiki/CLAUDE.md": SCHEMA,
	});

	expect((await profileOf(vault)).rules).toEqual(["wiki/CLAUDE.md", "wiki/SCHEMA.md"]);
});
