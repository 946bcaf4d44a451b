import { describe, expect, test } from "vitest";
import { adopt } from "../../../src/operations/adopt";
import { toFailure } from "../../../src/vault/errors";
import { AGENT, newWiki, openVault, PERSON } from "../../support/test-vault";
import { linked, note, PRIVATE, profileOf, WIKIS } from "../../vault/inference/wikis";

const run = (vault, input = {}, caller = PERSON) => vault.engine.run(adopt, input, caller);
const findings = (result) => Object.fromEntries(result.findings.map((each) => [each.key, each]));

test("a dry run shows what was found and why, and writes nothing", async () => {
	const files = { ...WIKIS.topics, ...PRIVATE };
	const vault = openVault(files);
	const result = await run(vault, { dry_run: true, mark_sources: true });

	expect(findings(result)).toMatchObject({
		page_folders: {
			value: "cardiology, concepts, entities",
			evidence: expect.stringMatching(/^12 pages.*index\.md, log\.md, SCHEMA\.md/),
		},
		log: { evidence: expect.stringContaining("1 entry, newest last") },
		source_keys: { value: "sources", evidence: "On 12 of 12 pages." },
		types: { value: "concept, entity, comparison", evidence: expect.stringContaining("5 concept") },
	});
	expect(result.left_out).toEqual([
		"Journal/",
		"Projects/",
		"docs/",
		"templates/",
		"README.md",
		"Shopping.md",
	]);
	expect(vault.disk.notes()).toEqual(files);
});

describe.each(Object.keys(WIKIS))("the wiki %s", (name) => {
	test.each([
		["adoption", (vault) => run(vault)],
		["an agent's init", (vault) => vault.call("init")],
	])("keeps its shape and its findings through %s", async (_way, writeProfile) => {
		const vault = openVault(WIKIS[name]);
		const { types: _types, maturities: _maturities, ...inferred } = await profileOf(vault);
		const issues = async () =>
			(await vault.issues()).filter(({ check }) => check !== "unindexed-pages");
		const before = await issues();

		await writeProfile(vault);

		expect(await profileOf(vault)).toMatchObject(inferred);
		expect(await vault.call("status")).toMatchObject({ profile: "declared", warnings: [] });
		expect(await issues()).toEqual(before);
		expect(vault.disk.notes()).toMatchObject(WIKIS[name]);
		expect([...vault.disk.folders].filter((folder) => !/inbox$|archive$/.test(folder))).toEqual([]);
	});
});

test("what Sparks generates later breaks none of the adopted rules", async () => {
	const vault = openVault(WIKIS.letters);

	await run(vault);
	vault.disk.write("raw/quotes/a.md", "> Words\n— Bob\n");
	await vault.call("collections");
	await vault.call("tasks_add", { section: "Home", text: "Pay rent" });

	expect(vault.disk.text("wiki/collections/Quotes.md")).toContain("Words");
	expect([
		...(await vault.issues("invalid-frontmatter")),
		...(await vault.issues("missing-frontmatter")),
	]).toEqual([]);
});

test("a rare type, which no sample would show, is among those written", async () => {
	const vault = openVault({
		...linked("wiki/a", 400, "type: usual"),
		"wiki/b.md": note("type: [rare, 1]"),
	});

	await run(vault);

	expect((await profileOf(vault)).types).toEqual(["usual", "1", "rare"]);
});

test("a correction is written, and the rest is inferred to suit it", async () => {
	const vault = openVault({ ...PRIVATE, ...linked("Birds/a", 5, "name: N\ntype: bird") });

	expect(await run(vault).catch(toFailure)).toMatchObject({ code: "no_wiki" });
	await run(vault, { corrections: { page_folders: "birds/", git: "ingest", types: "" } });

	expect(await profileOf(vault)).toMatchObject({
		page_folders: ["Birds"],
		title_keys: ["name"],
		git: "ingest",
		types: [],
	});
});

test.each([
	[{ page_folders: "." }, 8],
	[{ ignore: "docs, templates, README, 2026-05-01" }, 11],
])("in a flat wiki, %j leaves %i pages", async (corrections, pages) => {
	const vault = openVault(WIKIS.flat);

	await run(vault, { corrections });

	expect((await vault.call("status")).pages).toBe(pages);
});

test.each([
	[{ page_folder: "a" }, "Did you mean page_folders?"],
	[{ page_folders: " , " }, "Page folders: Give it a value."],
	[{ page_folders: "../up" }, "Page folders"],
	[{ source_folders: "wiki" }, "both the pages and the sources"],
	[{ index: "wiki/log.md", log: "wiki/log" }, "a note of its own"],
	[{ git: "always" }, "off, ingest, write"],
])("%j is refused, and nothing is written", async (corrections, message) => {
	const vault = openVault(WIKIS.bare);

	expect(await run(vault, { corrections }).catch(toFailure)).toMatchObject({
		code: "invalid_input",
		error: expect.stringContaining(message),
	});
	expect(vault.disk.notes()).toEqual(WIKIS.bare);
});

test("a profile that is there keeps its own text, and a second adoption changes nothing", async () => {
	const own = "---\r\nrequired: [title] # mine\r\n";
	const vault = openVault({ ...WIKIS.letters, "Sparks.md": `${own}---\r\nBe brief.\r\n` });

	expect((await run(vault)).written).toEqual(["Sparks.md"]);
	expect(vault.disk.text("Sparks.md")).toMatch(
		/^---\r\nrequired: \[title\] # mine\r\n[^]*---\r\nBe brief\.\r\n$/,
	);
	expect((await vault.call("status")).profile).toBe("declared");
	expect((await run(vault)).written).toEqual([]);
	expect((await run(await newWiki())).written).toEqual([]);
});

test("beside a sparks.toml, only a correction is written", async () => {
	const vault = openVault({ ...WIKIS.bare, "sparks.toml": "" });

	expect((await run(vault)).written).toEqual([]);
	await run(vault, { corrections: { git: "write" } });

	expect(vault.disk.text("Sparks.md")).toBe("---\ngit: write\n---\n");
});

test("the sources that are there can be marked as done, in a folder just named too", async () => {
	const vault = openVault({ ...WIKIS.bare, "Papers/a.pdf": "%PDF" });
	const input = { corrections: { source_folders: ["raw", "Papers"] }, mark_sources: true };

	expect(await run(vault, { ...input, dry_run: true })).toMatchObject({ sources_unrecorded: 31 });
	expect(await run(vault, input)).toMatchObject({ sources_marked: 31, sources_unrecorded: 0 });

	vault.disk.write("raw/new.md", "New");

	expect((await vault.call("prepare_ingest")).new_sources).toMatchObject([{ path: "raw/new.md" }]);
});

test("the first finalize writes no collection, index line or log entry", async () => {
	const vault = openVault({ ...WIKIS.topics, "inbox.md": "idea: a kite\n" });

	await run(vault);
	await vault.call("prepare_ingest");
	await vault.call("finalize_ingest");

	expect(vault.disk.notes()).toEqual({
		...WIKIS.topics,
		"Sparks.md": expect.any(String),
		"inbox.md": expect.any(String),
		"raw/inbox/2026-12-25.md": expect.stringContaining("a kite"),
	});
});

test("an agent can neither adopt, nor have init make the sources its own", async () => {
	const vault = openVault(WIKIS.bare);

	expect((await run(vault, { dry_run: true }, AGENT).catch(toFailure)).code).toBe("forbidden");
	expect((await vault.fail("adopt")).code).toBe("not_found");
	expect((await vault.fail("init", { pages: "raw", sources: "new" })).code).toBe("forbidden");
});
