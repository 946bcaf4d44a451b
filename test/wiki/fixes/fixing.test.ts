import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { splitFrontmatter } from "../../../src/markdown/frontmatter";
import { propertyRuns } from "../../support/property-runs";
import { AGENT, page, PERSON } from "../../support/test-vault";
import { strictProfile, strictVault } from "../lint/strict-vault";

const READER = { ...AGENT, access: "read" };

const FILES = {
	"Sparks.md": strictProfile(),
	"wiki/A.md": page("A", "[[Nick]]\nText.\n[[Nick]]", { type: "Concept" }),
	"wiki/concepts/B.md": page("Bee", "[[A]]", { type: null, aliases: "[Nick]" }),
};

const EDITS = [
	{ path: "wiki/A.md", line: 3, before: "type: Concept", after: "type: concept" },
	{ path: "wiki/A.md", line: 12, before: "[[Nick]]", after: "[[B|Nick]]" },
	{ path: "wiki/A.md", line: 14, before: "[[Nick]]", after: "[[B|Nick]]" },
	{ path: "wiki/concepts/B.md", line: 8, before: "", after: "type: concept" },
];

test("gives the lines that it changed, and the issues that are left", async () => {
	const result = await strictVault(FILES).call("lint", { fix: true });

	expect(result).toMatchObject({ fixed: 4, fixed_files: 2, edits: EDITS, issues: [], total: 0 });
	expect(result.dry_run).toBeUndefined();
});

test("a reader may see what would be done, but not do it", async () => {
	const vault = strictVault(FILES);

	expect(await vault.call("lint", { fix: true, dry_run: true }, READER)).toMatchObject({
		dry_run: true,
		fixed: 4,
		edits: EDITS,
		counts: { "broken-links": 2 },
	});
	expect(await vault.fail("lint", { fix: true }, READER)).toMatchObject({ code: "forbidden" });
	expect([...vault.disk.files.keys()]).toEqual(Object.keys(FILES));
	expect(vault.disk.notes()).toEqual(FILES);
});

test.each([
	[{ check: "broken-links" }, [1, 2]],
	[{ path: "wiki/concepts" }, [3]],
	[{ check: "broken-links", path: "A", line: 14 }, [2]],
	[{ path: "A", line: 13 }, []],
])("%j narrows what is fixed", async (filter, indexes) => {
	const { edits } = await strictVault(FILES).call("lint", { ...filter, fix: true });

	expect(edits).toEqual(indexes.map((index) => EDITS[index]));
});

test.each([{ line: 3 }, { line: 3, path: "wiki" }])("%j names no one line", async (filter) => {
	expect(await strictVault(FILES).fail("lint", filter)).toMatchObject({ code: "invalid_input" });
});

describe("what one fix brings to light", () => {
	test("is fixed in the same change", async () => {
		const vault = strictVault({
			"wiki/A.md": page("A", "[[Dune: Part Two]]"),
			"wiki/dune.md": page("Dune: Part Two", "[[A]]", { maturity: "Seed" }),
		});

		expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 3, total: 0 });
		expect(vault.disk.text("wiki/A.md")).toContain("[[dune|Dune: Part Two]]");
		expect(
			vault.disk.text(".sparks/device-a/history/00000001.jsonl").trim().split("\n"),
		).toHaveLength(1);
	});

	test("can show that a link is ambiguous after all", async () => {
		const vault = strictVault({ ...FILES, "wiki/C.md": page("C: D", "", { aliases: "[Nick]" }) });

		await vault.call("lint", { fix: true });
		expect(vault.disk.text("wiki/A.md")).toContain("[[Nick]]\nText.\n[[Nick]]");
	});
});

describe("the change", () => {
	test("is all or nothing", async () => {
		const vault = strictVault(FILES);

		vault.host.beforeWrite = (path) => {
			if (path === "wiki/concepts/B.md") throw new Error("No room");
		};

		expect(await vault.fail("lint", { fix: true })).toMatchObject({ code: "io_error" });
		expect(vault.disk.notes()).toEqual(FILES);
	});

	test("keeps what is typed while it is written", async () => {
		const vault = strictVault(FILES);
		const typed = page("Bee", "[[A]]", { type: "entity", aliases: "[Nick]" });

		vault.host.beforeWrite = (path) => {
			if (path !== "wiki/concepts/B.md") return;

			vault.host.beforeWrite = undefined;
			vault.disk.write(path, typed);
		};

		expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 3, total: 0 });
		expect(vault.disk.text("wiki/concepts/B.md")).toBe(typed);
	});

	test("is planned on the text, even if the manifest has missed an edit", async () => {
		const vault = strictVault({ "wiki/A.md": page("   ") });

		vault.disk.clock.advance(60_000);
		await vault.issues();
		vault.disk.files.get("wiki/A.md").bytes = new TextEncoder().encode(page("Own"));

		expect(await vault.call("lint", { fix: true })).toMatchObject({ fixed: 0 });
		expect(vault.disk.text("wiki/A.md")).toBe(page("Own"));
	});
});

describe("a stale page stays stale", () => {
	async function stale() {
		const vault = strictVault({
			"raw/talk.md": "It rose 5%.",
			"wiki/A.md": page("A", "", { type: "Concept", sources: "raw/talk.md" }),
		});

		await vault.issues();
		vault.disk.write("raw/talk.md", "It fell.");
		await vault.issues();

		return vault;
	}

	test.each(["lint", "fmt"])("after %s fixes it, until someone edits it", async (tool) => {
		const vault = await stale();

		expect(await vault.call(tool, { fix: true })).toMatchObject({ fixed_files: 1 });

		const restarted = await vault.restart();

		expect(await restarted.issues("stale-pages")).toHaveLength(1);
		vault.disk.append("wiki/A.md", "It fell.");
		expect(await restarted.issues("stale-pages")).toEqual([]);
	});

	test("when the fix follows its source to another folder", async () => {
		const vault = await stale();

		vault.disk.remove("raw/talk.md");
		await vault.issues();
		vault.disk.write("raw/archive/talk.md", "It fell.");
		await vault.call("lint", { fix: true });

		expect(await vault.issues("stale-pages")).toMatchObject([{ target: "raw/archive/talk.md" }]);
	});
});

test("an agent gets the true count of many fixes, and as many edits as fit", async () => {
	const body = `[[Nick]] ${"long ".repeat(5_000)}\n${"[[Nick]] [[Gone]]\n".repeat(2_000)}`;
	const result = await strictVault({ ...FILES, "wiki/A.md": page("A", body) }).call("lint", {
		fix: true,
	});

	expect(result).toMatchObject({ fixed: 2_002, total: 2_000 });
	expect(result.edits.length).toBeGreaterThan(10);
	expect(result.issues.length).toBeGreaterThan(10);
	expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
});

test("on any wiki, prose stays, a dry run tells the truth, and a second run writes nothing", async () => {
	const some = (...values) => fc.constantFrom(...values);

	const anyPage = fc
		.tuple(
			some("One", "Two", "One: Two", ""),
			fc.array(
				some("[[One]]", "[[Two|own]]", "[[One: Two]]", "[[Nick]]", "\n# Two\n", "`[[One]]`"),
			),
			fc.record({
				type: some("concept", "Entity", null),
				created: some("2026-12-01", "1 Dec 2026", "soon"),
				aliases: some("Nick", "[Two]", null, null),
				sources: some("raw/talk.md", '["[[One]]"]', "[[One]], [[raw/talk]]"),
			}),
			some(
				(text) => text,
				(text) => `\n${text}`,
				(text) => text.replaceAll("\n", "\r\n"),
			),
		)
		.map(([title, parts, properties, save]) => save(page(title, parts.join(" "), properties)));

	const asRead = (text: string) =>
		text
			.trimStart()
			.slice(splitFrontmatter(text.trimStart()).bodyStart)
			.replace(/\[\[[^|\]]*\|/g, "[[");

	const property = fc.asyncProperty(
		fc.array(anyPage, { maxLength: 4 }),
		some("lint", "fmt"),
		async (pages, tool) => {
			const files = Object.fromEntries(
				pages.map((text, index) => [`wiki/concepts/p${index}.md`, text]),
			);
			const vault = strictVault({ ...files, "inbox.md": "", "raw/old/talk.md": "A talk." });

			const { edits } = await vault.call(tool, { fix: true, dry_run: true }, PERSON);

			expect(await vault.call(tool, { fix: true }, PERSON)).toMatchObject({ edits });

			const after = vault.disk.notes();

			for (const [path, text] of Object.entries(files))
				expect(asRead(after[path])).toBe(asRead(text));

			expect(await vault.call(tool, { fix: true })).toMatchObject({ fixed: 0, fixed_files: 0 });
			expect(await vault.issues()).toEqual(await strictVault(after).issues());
		},
	);

	await fc.assert(property, propertyRuns(20));
});
