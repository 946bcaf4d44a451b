import { describe, expect, it } from "vitest";
import { parseNote } from "../metadata/parse-note";
import { resolveSubpath } from "../obsidian";
import { launchForTest, pluginThatRuns } from "./launch-for-test";

describe("the metadata cache", () => {
	it("stays stale after a write, then fires its events in order", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "# Old" } });
		const { vault, metadataCache } = obsidian.app;
		const events = [];
		vault.on("modify", () => events.push("modify"));
		for (const name of ["changed", "resolve", "resolved"])
			metadataCache.on(name, () => events.push(name));

		await vault.modify(vault.getFileByPath("a.md"), "# New");
		expect(metadataCache.getCache("a.md").headings[0].heading).toBe("Old");

		await obsidian.settle();
		expect(metadataCache.getCache("a.md").headings[0].heading).toBe("New");
		expect(events).toEqual(["modify", "changed", "resolve", "resolved"]);
	});

	it("follows a rename without `changed`, drops a deleted note, and resolves links anew", async () => {
		const obsidian = await launchForTest({ files: { "a.md": "# A", "from.md": "[[b]]" } });
		const { vault, metadataCache } = obsidian.app;
		const events = [];
		for (const name of ["changed", "deleted"]) metadataCache.on(name, () => events.push(name));

		await vault.rename(vault.getFileByPath("a.md"), "b.md");
		await obsidian.settle();
		expect(metadataCache.getCache("b.md").headings).toHaveLength(1);
		expect(metadataCache.resolvedLinks).toEqual({ "b.md": {}, "from.md": { "b.md": 1 } });

		await vault.delete(vault.getFileByPath("b.md"));
		await obsidian.settle();
		expect(metadataCache.getCache("b.md")).toBeNull();
		expect(metadataCache.unresolvedLinks).toEqual({ "from.md": { b: 1 } });
		expect(events).toEqual(["deleted"]);
	});

	it("finds frontmatter behind a BOM", async () => {
		const { app } = await launchForTest({ files: { "a.md": "\ufeff---\nn: 1\n---\n" } });

		expect(app.metadataCache.getCache("a.md").frontmatter).toEqual({ n: 1 });
	});

	it.each([
		["warm", ["0 files", "create", "layout, cached"]],
		["cold", ["0 files", "create", "layout, not cached", "resolved", "resolved", "resolved"]],
		["mid-session", ["1 files", "layout, cached"]],
	])("starts %s", async (start, expected) => {
		const plugin = pluginThatRuns(`
			const { vault, metadataCache, workspace } = this.app;
			this.seen = [vault.getFiles().length + " files"];
			vault.on("create", () => this.seen.push("create"));
			metadataCache.on("resolved", () => this.seen.push("resolved"));
			workspace.onLayoutReady(() =>
				this.seen.push(metadataCache.getCache("a.md") ? "layout, cached" : "layout, not cached"));`);

		expect((await launchForTest({ files: { "a.md": "" }, plugin, start })).plugin.seen).toEqual(
			expected,
		);
	});
});

describe("parsing a note", () => {
	it.each(["a: [", "a: 1\na: 2", "- a", "words"])("gives no frontmatter for %j", (yaml) => {
		const cache = parseNote(`---\n${yaml}\n---\n[[a]]`);

		expect(cache.frontmatter).toBeUndefined();
		expect(cache.links).toHaveLength(1);
	});

	it.each([
		["`[[code]]` <!-- [[html]] --> %% [[comment]] %%", ["comment"]],
		["| a | b |\n|---|---|\n| [[A\\|x]] | [[B]] |", ["A", "B"]],
		["[[a]b]] [[broken\nline]] [[outer [[inner]] ]]", ["a]b", "inner"]],
		["[x](My%20Note.md) [y](raw space.md) [z](https://example.com) [e]()", ["My Note.md"]],
		["---\r\na: 1\r\n---\r\n\r\n- x\r\n\t- y [[crlf]]\r\n", ["crlf"]],
		["Text[^1]\n\n[^1]: [[footnote]]", ["footnote"]],
		["[^1]: [[footnote]]", ["footnote"]],
	])("finds the links in %j, where they are", (text, expected) => {
		const { links } = parseNote(text);

		expect(links.map(({ link }) => link)).toEqual(expected);
		for (const { original, position } of links)
			expect(text.slice(position.start.offset, position.end.offset)).toBe(original);
	});

	it("takes no number or fragment for a tag", () => {
		expect(parseNote("#yes no#no #123 https://example.com/#no").tags.map(({ tag }) => tag)).toEqual(
			["#yes"],
		);
	});

	it("resolves headings and blocks", () => {
		const cache = parseNote("# A\n## B: c\ntext ^id\n");

		expect(resolveSubpath(cache, "#a#B c").start.line).toBe(1);
		expect(resolveSubpath(cache, "#^id").start.line).toBe(2);
		expect(resolveSubpath(cache, "#missing")).toBeNull();
	});
});
