import { describe, expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";
import { strictProfile, strictVault } from "./strict-vault";

/** What lint says of a page that another links to. */
async function issuesOf(content: string | Uint8Array, profile = "") {
	const vault = strictVault({
		"Sparks.md": strictProfile(profile),
		"wiki/A.md": content,
		"wiki/B.md": page("B", "[[A]]", { aliases: "[Bee]" }),
	});

	return (await vault.call("lint", { path: "A" })).issues;
}

describe("properties", () => {
	test("broken YAML is one issue, and the page can still be linked to", async () => {
		const vault = strictVault({
			"wiki/A.md": page("A", "[[Dune]]"),
			"wiki/Dune.md": page("Dune: Part Two", "[[A]]"),
		});

		expect(await vault.issues()).toMatchObject([
			{ check: "invalid-frontmatter", line: 2, message: expect.stringMatching(/YAML: Nested/) },
		]);
	});

	test.each([
		[{ type: "thing" }, "invalid-frontmatter", "type", 3],
		[{ maturity: "ripe" }, "invalid-frontmatter", "maturity", 4],
		[{ created: "2026-13-45" }, "invalid-frontmatter", "created", 6],
		[{ updated: "soon" }, "invalid-frontmatter", "updated", 7],
		[{ maturity: null }, "missing-frontmatter", "maturity", 1],
		[{ sources: "[]" }, "missing-frontmatter", "sources", 5],
		[{ aliases: "[bee]" }, "duplicate-aliases", "bee", 8],
	])("%j is reported on its line", async (properties, check, target, line) => {
		expect(await issuesOf(page("A", "", properties))).toMatchObject([{ check, target, line }]);
	});

	test("a page with none gets one issue", async () => {
		expect(await issuesOf("One. Two. Three.")).toMatchObject([{ check: "missing-frontmatter" }]);
	});

	test.each([
		[page("A").replace("---", "--- "), "no space before or after"],
		[`\n${page("A")}`, "very first line"],
		[page("A").replace("\n---", ""), "close with ---"],
		["---\nNote: one. Two. Three.", "Add one with: title"],
	])("a page whose properties Obsidian does not see is told why (%#)", async (text, cause) => {
		expect(await issuesOf(text)).toContainEqual(
			expect.objectContaining({
				check: "missing-frontmatter",
				message: expect.stringContaining(cause),
			}),
		);
	});

	test("the profile says which are needed, and what they may hold", async () => {
		const profile = "types: []\nrequired: [title, updated]\nupdated_keys: [updated, modified]";
		const text = "---\nTitle: A\ntype: thing\nmodified: 2026-12-01\n---\nOne. Two. Three.";

		expect(await issuesOf(text, profile)).toEqual([]);
	});

	test("a page that Obsidian would garble is reported with its encoding", async () => {
		expect(await issuesOf(Buffer.from(page("Café"), "latin1"))).toMatchObject([
			{ check: "invalid-frontmatter", message: expect.stringContaining("windows-1252") },
		]);
	});

	test("a page over the size limit is tracked, and lint says that it was not parsed", async () => {
		expect(await issuesOf(new Uint8Array(21 * 1024 * 1024))).toMatchObject([
			{ message: expect.stringContaining("over the limit of 20 MB") },
		]);
	});
});

test.each([
	["猫が好きです。犬も好きです。鳥は飛びます。魚は泳ぎます。", 0],
	["यह एक है। यह दो है। यह तीन है। यह चार है।", 0],
	["word ".repeat(40), 0],
	["word ".repeat(39), 1],
	["TBD...", 1],
	["# One\n## Two\n## Three\n<!-- One. Two. Three. -->", 1],
])("thin-pages on %j finds %i", async (text, found) => {
	expect(await strictVault({ "wiki/A.md": text }).issues("thin-pages")).toHaveLength(found);
});

test.each([
	["", "", ["broken-links", "invalid-frontmatter"]],
	["[broken-links]", "", ["invalid-frontmatter"]],
	["true", "", []],
	["", "checks_off: [invalid-frontmatter]", ["broken-links"]],
	["Broken-Links", "checks_off: Invalid-Frontmatter", []],
])("lint_off %j and the profile %j leave %j", async (lint_off, profile, checks) => {
	const issues = await issuesOf(page("A", "[[Gone]]", { type: "thing", lint_off }), profile);

	expect(issues.map(({ check }) => check)).toEqual(checks);
});

test("an edit to one page settles a duplicate alias for both", async () => {
	const vault = strictVault({
		"wiki/A.md": page("A", "", { aliases: "[Al]" }),
		"wiki/B.md": page("B", "", { aliases: "[Al]" }),
	});

	expect(await vault.issues("duplicate-aliases")).toHaveLength(2);
	vault.disk.write("wiki/B.md", page("B"));
	expect(await vault.issues("duplicate-aliases")).toEqual([]);
});

test("a new wiki has no issues", async () => {
	expect(await (await newWiki()).call("lint")).toMatchObject({ issues: [], total: 0 });
});

describe("filters", () => {
	const files = { "wiki/A.md": "[[x]]", "wiki/sub/B.md": "[[y]]", "Private.md": "[[z]]" };

	test.each(["wiki/sub", "wiki/sub/", "Wiki/Sub", "wiki/sub/B.md", "[[b]]"])(
		"the path %s narrows the issues but not the counts",
		async (path) => {
			expect(await strictVault(files).call("lint", { path, check: "broken-links" })).toMatchObject({
				issues: [{ target: "y" }],
				total: 1,
				counts: { "broken-links": 2, "dead-sources": 0 },
			});
		},
	);

	test.each([
		[{ check: "orphan" }, "invalid_input", "Did you mean orphans?"],
		[{ path: "wiki/Nothing.md" }, "not_found", "no file"],
		[{ path: "Private.md" }, "forbidden", "readable"],
	])("%j is refused", async (input, code, words) => {
		expect(await strictVault(files).fail("lint", input)).toMatchObject({
			code,
			error: expect.stringContaining(words),
		});
	});
});
