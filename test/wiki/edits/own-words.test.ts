import { describe, expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const [MINE, LOCKED, INDEX] = ["wiki/Mine.md", "wiki/Locked.md", "wiki/index.md"];
const kept = (text: string) => `%% keep %%\n${text}\n%% /keep %%`;

const FILES = {
	[MINE]: page("Mine", `See [[Ada]].\n\n${kept("I met [[Ada]] once.")}`),
	[LOCKED]: page("Locked", "Only mine, and [[Ada]].", { locked: "true" }),
	"wiki/Ada.md": page("Ada"),
};

describe("a tool is refused, and nothing changes", () => {
	test.each([
		["edit", { path: LOCKED, append: "More" }, "locked: true"],
		["edit", { path: LOCKED, properties: "locked: null" }, "locked: true"],
		["move", { from: LOCKED, to: "wiki/Other" }, "locked: true"],
		["delete", { path: LOCKED }, "locked: true"],
		["edit", { path: MINE, old_text: "I met", new_text: "I saw" }, "on line 14"],
		["edit", { path: MINE, old_text: "%% /keep %%", new_text: "" }, "edit around it"],
		["edit", { path: MINE, old_text: "See", new_text: "<!--" }, "outside any comment"],
		["delete", { path: MINE }, "has to stay"],
	])("%s %j", async (tool, input, words) => {
		const vault = await newWiki(FILES);
		const { code, error } = await vault.fail(tool, input);

		expect([code, error]).toEqual(["forbidden", expect.stringContaining(words)]);
		for (const [path, text] of Object.entries(FILES)) expect(vault.disk.text(path)).toBe(text);
	});
});

test("a rewrite is told what it dropped, and passes with that in it", async () => {
	const vault = await newWiki(FILES);
	const { revision } = await vault.call("read", { path: MINE });
	const refusal = await vault.fail("write", { path: MINE, revision, content: "New" });

	await vault.call("write", { path: MINE, revision, content: `New\n\n${refusal.kept}\n` });

	expect(vault.disk.text(MINE)).toBe(`New\n\n${kept("I met [[Ada]] once.")}\n`);
});

test("links follow a move only outside the person's words", async () => {
	const vault = await newWiki(FILES);

	expect(await vault.call("move", { from: "Ada", to: "wiki/Lovelace" })).toMatchObject({
		updated: [MINE],
		inbound_wikilinks: [LOCKED, MINE],
		left_in_kept_text: [LOCKED, MINE],
	});

	expect(vault.disk.text(MINE)).toBe(FILES[MINE].replace("See [[Ada", "See [[Lovelace"));
	expect(vault.disk.text(LOCKED)).toBe(FILES[LOCKED]);
});

test("fixes pass over them, and lint does not call those fixable", async () => {
	const files = {
		[MINE]: page("Mine", `[[ada-king]]\n\n${kept("[[ada-king]]")}`),
		[LOCKED]: page("Locked", "", { locked: "true", title: null, tags: "a, b" }),
		"wiki/Ada King.md": page("Ada King"),
	};

	const vault = await newWiki(files);
	const result = await vault.call("lint", { fix: true });

	await vault.call("fmt", { fix: true });

	expect(result).toMatchObject({ fixed: 1, fixed_files: 1, left_in_kept_text: 2 });
	expect(result.issues.filter(({ fixable }) => fixable)).toEqual([]);
	expect(vault.disk.text(MINE)).toContain(kept("[[ada-king]]"));
	expect(vault.disk.text(LOCKED)).toBe(files[LOCKED]);
});

describe("the index", () => {
	test("gains its lines below kept ones, whose descriptions stay", async () => {
		const mine = `# Index\n\n${kept("- [[Ada]] — my words\n- [[Mine]] — too")}\n`;
		const vault = await newWiki({ ...FILES, [INDEX]: mine });

		expect(await vault.call("index")).toMatchObject({ added: 1 });
		expect(await vault.call("edit", { path: "Ada", summary: "Theirs" })).toMatchObject({
			summary_skipped: expect.stringContaining("kept"),
		});

		expect(vault.disk.text(INDEX)).toBe(`${mine}- [[Locked]]\n`);
	});

	test("is left alone when it is locked", async () => {
		const mine = "---\nlocked: true\n---\n# Index\n\n- [[Ada]]\n";
		const vault = await newWiki({ ...FILES, [INDEX]: mine });

		expect(await vault.call("index")).toMatchObject({ added: 0, left_in_kept_text: [INDEX] });
		expect(vault.disk.text(INDEX)).toBe(mine);
	});
});

test("a source that says it is locked can still be retired", async () => {
	const vault = await newWiki({ "raw/web/clip.md": `---\nlocked: true\n---\n${kept("Theirs")}` });

	expect(await vault.call("move", { from: "clip", to: "raw/archive/" })).toMatchObject({
		to: "raw/archive/clip.md",
	});
});
