import { describe, expect, test } from "vitest";
import { newWiki, page, PERSON } from "../../support/test-vault";

const many = (amount: number, make: (n: number) => [string, string]) =>
	Object.fromEntries(Array.from({ length: amount }, (_, n) => make(n)));

const ring = (amount: number, properties = {}) =>
	many(amount, (n) => [`wiki/p${n}.md`, page(`p${n}`, `[[p${(n + 1) % amount}]]`, properties)]);

/** Two languages with the same names, whose links leave out the start of the folder's name. */
async function bilingual(profile: string) {
	const pages = (tongue: string) =>
		many(3, (n) => [
			`wiki-${tongue}/ideas/p${n}.md`,
			page(`p${n}`, `[[${tongue}/ideas/p${(n + 1) % 3}#Part|next]]\n\n## Part`),
		]);

	return newWiki({
		...pages("en"),
		...pages("ru"),
		"Sparks.md": `---\npage_folders: [wiki-en, wiki-ru]\nlink_prefixes: [${profile}]\n---\n`,
	});
}

describe("links that miss by a folder", () => {
	test("are one cause with one fix, and make no orphans", async () => {
		const vault = await bilingual("");
		const { causes, counts, wanted_pages } = await vault.call("lint");

		expect(causes).toMatchObject([{ severity: "error", count: 6, files: 6, fixable: 6 }]);
		expect(causes[0].examples).toEqual(["en/ -> wiki-en/", "ru/ -> wiki-ru/"]);
		expect([counts.orphans, wanted_pages]).toEqual([0, []]);

		expect(await vault.call("lint", { cause: causes[0].id, fix: true })).toMatchObject({
			fixed: 6,
		});
		expect(vault.disk.text("wiki-ru/ideas/p0.md")).toContain("[[wiki-ru/ideas/p1#Part|next]]");
		expect(await vault.issues()).toEqual([]);
	});

	test.each(["", "en/ -> wiki-en/, ru/ -> wiki-ru/"])(
		"do not take a translation for a page that is missing, under [%s]",
		async (profile) => {
			const vault = await bilingual(profile);

			vault.disk.write("wiki-ru/ideas/only.md", page("only"));
			vault.disk.append("wiki-en/ideas/p0.md", "[[en/ideas/only]]");

			expect((await vault.call("lint")).wanted_pages).toMatchObject([{ target: "en/ideas/only" }]);
		},
	);

	test("under link_prefixes are one mild note, and count in the graph", async () => {
		const vault = await bilingual("en/ -> wiki-en/, ru -> wiki-ru");
		const { issues, causes } = await vault.call("lint");
		const { pages } = await vault.call("query", { links_to: "wiki-ru/ideas/p1.md" });

		expect(issues).toMatchObject([
			{ severity: "info", message: expect.stringMatching(/^6 links/) },
		]);
		expect(causes).toMatchObject([{ id: "link-prefixes", count: 6, fixable: 6 }]);
		expect(pages).toMatchObject([{ path: "wiki-ru/ideas/p0.md" }]);
	});

	test("under link_prefixes are listed or rewritten only when their cause is named", async () => {
		const vault = await bilingual("en/ -> wiki-en/, ru/ -> wiki-ru/");
		const content = page("New", "[[en/ideas/p0]]");
		const cause = "link-prefixes";

		expect(await vault.call("write", { path: "wiki-en/New.md", content })).toMatchObject({
			issues: [],
			dead_wikilinks: [],
		});

		expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 0 });
		expect(await vault.call("lint", { cause })).toMatchObject({ total: 7 });
		expect(await vault.call("lint", { cause, fix: true })).toMatchObject({ fixed: 7, total: 0 });
	});

	test.each([
		["[[people/Ada]] [[people/Bob|B]]", "[[persons/Ada]] [[persons/Bob|B]]"],
		["[[wiki/people/Ada]] [[wiki/people/Bob]]", "[[wiki/persons/Ada]] [[wiki/persons/Bob]]"],
		[
			"[a](../people/Ada.md) [b](../people/Bob.md)",
			"[a](../persons/Ada.md) [b](../persons/Bob.md)",
		],
		["[a](./persons/Ada.md)", "[a](../persons/Ada.md)"],
		["[[CI/Ada]]", "[[CI/Ada]]"],
		["[[ideas/Ada]] [[ideas/Bob]]", "[[ideas/Ada]] [[ideas/Bob]]"],
	])("%s become %s", async (before, after) => {
		const vault = await newWiki({
			"wiki/persons/Ada.md": page("Ada"),
			"wiki/persons/Bob.md": page("Bob"),
			"wiki/ideas/A.md": page("A", before),
		});

		await vault.call("lint", { fix: true });
		expect(vault.disk.text("wiki/ideas/A.md")).toBe(page("A", after));
	});
});

test("a renamed source folder is one cause, and leaves no source unused", async () => {
	const names = ["a", "b", "c", "README"];

	const vault = await newWiki({
		...many(4, (n) => [`raw/web/${names[n]}.md`, `Source ${n}.`]),
		...many(4, (n) => [
			`wiki/p${n}.md`,
			page(`p${n}`, "", { sources: `[raw/clips/${names[n]}.md]` }),
		]),
		...many(5, (n) => [`raw/talks/${n}.md`, `Talk ${n}.`]),
		...many(5, (n) => [`wiki/t${n}.md`, page(`t${n}`, "", { sources: `[raw/talks/${n}.md]` })]),
	});

	const { causes, counts } = await vault.call("lint");

	expect(causes).toMatchObject([{ check: "dead-sources", count: 4, fixable: 4 }]);
	expect(causes[0].examples).toEqual(["raw/clips/ -> raw/web/"]);
	expect(counts["unused-sources"]).toBe(0);
});

test("a page that was renamed and kept its title is one cause, and no orphan", async () => {
	const vault = await newWiki({
		...many(3, (n) => [`wiki/p${n}.md`, page(`p${n}`, "[[Old name]]")]),
		"wiki/New name.md": page("Old name", "[[p0]] [[p1]] [[p2]]"),
	});

	expect(await vault.call("lint")).toMatchObject({ total: 3, causes: [{ count: 3, fixable: 3 }] });
});

test("causes come gravest first, then largest, and a cause narrows the list and the fix", async () => {
	const vault = await newWiki({
		...ring(5, { maturity: null, title: null }),
		...many(4, (n) => [`wiki/q${n}.md`, page("", n > 0 ? "[[Gone]]" : "", { title: null })]),
	});

	const { causes } = await vault.call("lint");

	expect(causes.map(({ id, count }) => `${id} ${count}`)).toEqual([
		"wanted:gone 3",
		"missing:title 9",
		"missing:maturity 5",
	]);

	expect(await vault.call("lint", { cause: "missing:maturity" })).toMatchObject({ total: 5 });
	expect(await vault.call("lint", { cause: "wanted:gone", fix: true })).toMatchObject({ fixed: 0 });
	expect(await vault.fail("lint", { cause: "missing:nothing" })).toMatchObject({
		code: "not_found",
		candidates: causes.map(({ id }) => id),
	});
});

test("an agent's first page sums up the many, shows the few, and leads to every issue", async () => {
	const vault = await newWiki({
		...many(120, (n) => [
			`wiki/p${n}.md`,
			page(`p${n}`, `[[p${(n + 1) % 120}]] [[Gone ${n % 12}]]`, { maturity: null }),
		]),
		"wiki/z.md": page("z", "[[p0]]"),
	});

	let result = await vault.call("lint");
	const issues = [...result.issues];

	expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
	expect(result).toMatchObject({ total: 241, causes_total: 13, wanted_pages_total: 12 });
	expect(result.causes).toHaveLength(10);
	expect(result.causes.at(-1)).toMatchObject({ id: "missing:maturity", count: 120 });
	expect(result.issues[0]).toMatchObject({ check: "orphans", path: "wiki/z.md" });

	while (result.next_cursor) {
		result = await vault.call("lint", { cursor: result.next_cursor });
		issues.push(...result.issues);
	}

	expect(issues).toEqual((await vault.call("lint", {}, PERSON)).issues);
});

test("links that a table tears are one cause, hide no page, and are made whole", async () => {
	const table = (pipe: string) =>
		`| a | b |\r\n|---|---|\r\n| [[p0${pipe}x]] | [[p1#Part${pipe}y]] |\r\n| [[p2${pipe}z]] | [[p2\\|z]] |` +
		"\n\n[[A|Not in a table]]\n\n```\n| [[p0|x]] |\n|---|\n```";

	const vault = await newWiki({
		...many(3, (n) => [`wiki/p${n}.md`, page(`p${n}`, "[[A]]\n\n## Part")]),
		"wiki/A.md": page("A", table("|")),
	});

	expect(await vault.call("lint")).toMatchObject({ total: 3, causes: [{ id: "table-pipes" }] });
	expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 3, total: 0 });
	expect(vault.disk.text("wiki/A.md")).toBe(page("A", table("\\|")));
});
