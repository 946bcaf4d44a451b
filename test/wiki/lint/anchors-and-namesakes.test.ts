import { describe, expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

describe("broken-anchors", () => {
	const linking = (body: string) =>
		newWiki({
			"wiki/B.md": page("B", "## TCP/IP: a model\n\n### Node (peer)\n\nText. ^Fact"),
			"wiki/A.md": page("A", `${body}\n\n## Own`),
			"raw/p.pdf": "pdf",
			"wiki/Map.canvas": "{}",
			"Private.md": "## Secret",
		});

	test.each([
		"[[B#TCP IP a model]]",
		"[[B#tcp/ip: A MODEL]]",
		"[[B#TCP IP a model#Node peer]]",
		"[t](B.md#Node%20(peer))",
		"![[B#^fact]]",
		"[[#Own]]",
		"[[B#[^1]]]",
		"![[p.pdf#page=99]]",
		"[[Map.canvas#anything]]",
		"[[Private#Gone]]",
		"[[Gone#Part]]",
	])("does not report %s", async (body) => {
		expect(await (await linking(body)).issues("broken-anchors")).toEqual([]);
	});

	test.each([
		["[[B#Gone]]", "heading not found: [[B#Gone]]. Add that heading"],
		["[[B#^gone]]", "block not found"],
		["[[#Gone]]", "to wiki/A.md"],
		["[[B#Node peer#TCP IP a model]]", "heading not found"],
		["[[B#Node]]", 'Did you mean "Node (peer)"?'],
		["[t](B.md#tcpip-a-model)", 'Did you mean "TCP/IP: a model"?'],
	])("reports %s", async (body, words) => {
		expect(await (await linking(body)).issues("broken-anchors")).toMatchObject([
			{ path: "wiki/A.md", line: 12, message: expect.stringContaining(words) },
		]);
	});

	test("follows an edit of the note that is linked to", async () => {
		const vault = await linking("[[B#Later]]");

		expect(await vault.issues("broken-anchors")).toHaveLength(1);
		vault.disk.append("wiki/B.md", "\n## Later\n");
		expect(await vault.issues("broken-anchors")).toEqual([]);
	});

	test("accepts an entry of the open ingest, in a day's archive that exists", async () => {
		const vault = await newWiki({
			"inbox.md": "2026-12-01\nA capture.\n",
			"raw/inbox/2026-12-01.md": "# 2026-12-01\n",
		});

		const { entries } = await vault.call("prepare_ingest");

		vault.disk.write("wiki/A.md", page("A", `[[${entries[0].source}]]`));
		expect(await vault.issues("broken-anchors")).toEqual([]);
		await vault.call("finalize_ingest");
		expect(await vault.issues("broken-anchors")).toEqual([]);
	});
});

describe("ambiguous-links", () => {
	const linking = (from: string, body: string, others: string[]) =>
		newWiki({
			...Object.fromEntries(others.map((path) => [path, "Text."])),
			[from]: page("A", body),
		});

	test.each([
		["a namesake beside the note", "wiki/a/A.md", "[[X]]", ["wiki/a/X.md", "wiki/b/X.md"]],
		["one in its own tree", "wiki/en/a/A.md", "[[X]]", ["wiki/en/b/X.md", "wiki/ru/b/X.md"]],
		["a link with the folder", "wiki/c/A.md", "[[b/X]]", ["wiki/a/X.md", "wiki/b/X.md"]],
		["a relative link", "wiki/c/A.md", "[t](../b/X.md)", ["wiki/a/X.md", "wiki/b/X.md"]],
		["a source that it does not open", "wiki/A.md", "[[X]]", ["wiki/a/X.md", "raw/X.md"]],
		["two sources", "wiki/A.md", "[[X]]", ["raw/a/X.md", "raw/b/X.md"]],
		["a source by its path", "wiki/c/A.md", "[[raw/X]]", ["wiki/raw/X.md", "raw/X.md"]],
	])("is silent about %s", async (_case, from, body, others) => {
		expect(await (await linking(from, body, others)).issues("ambiguous-links")).toEqual([]);
	});

	test("reports two pages that are equally near, and calls neither an orphan", async () => {
		const vault = await linking("wiki/c/A.md", "[[X]]", ["wiki/a/X.md", "wiki/b/X.md"]);

		expect(await vault.issues("ambiguous-links")).toMatchObject([
			{ line: 12, candidates: ["wiki/a/X.md", "wiki/b/X.md"], fixable: false },
		]);
		expect(await vault.issues("orphans")).toMatchObject([{ path: "wiki/c/A.md" }]);
	});

	test.each([
		["raw/X.md", "opens raw/X.md, not the page wiki/a/X.md"],
		["Diary/X.md", "opens a note outside the wiki, not the page wiki/a/X.md"],
	])("reports a link that opens %s in place of the page", async (other, words) => {
		const vault = await linking("wiki/c/A.md", "[[X]]", ["wiki/a/X.md", other]);

		expect((await vault.issues("ambiguous-links"))[0].message).toContain(words);
		expect(await vault.call("lint", { fix: true, check: "ambiguous-links" })).toMatchObject({
			fixed: 0,
		});

		await vault.call("lint", { fix: true, cause: "shadowed" });
		expect(vault.disk.text("wiki/c/A.md")).toContain("[[wiki/a/X|X]]");
	});
});
