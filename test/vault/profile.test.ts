import { describe, expect, test } from "vitest";
import { Layout } from "../../src/vault/layout";
import { DEFAULT_PROFILE } from "../../src/vault/profile";
import { ProfileLoader } from "../../src/vault/profile-loader";
import { MemoryDisk, MemoryHost } from "../support/memory-host";
import { openVault } from "../support/test-vault";

const fenced = (yaml: string) => `---\n${yaml}\n---\n`;

async function load(content: string | Uint8Array) {
	const loader = new ProfileLoader(new MemoryHost(new MemoryDisk({ "Sparks.md": content })).files);

	await loader.refresh();

	return loader.current;
}

test.each([
	["", {}],
	["page_folders: notes", { page_folders: ["notes"] }],
	["Page_Folders: ./a/, b\\c", { page_folders: ["a", "b/c"] }],
	["page_folders: [.]", { page_folders: [""] }],
	["types:", { types: [] }],
	["inbox: Capture", { inbox: "Capture.md" }],
	['index: "[[Home]]"', { index: "Home.md" }],
	['index: "[[Home|Start here]]"', { index: "Home.md" }],
	["index: [[Home]]", { index: "Home.md" }],
	["rules: [[CLAUDE]]", { rules: ["CLAUDE.md"] }],
	["ignore: '*.{png,jpg}, tmp'", { ignore: ["*.{png,jpg}", "tmp"] }],
	["git: false", { git: "off" }],
	["review_after: '30'", { review_after: 30 }],
])("%j is understood", async (yaml, settings) => {
	const { layout, problem, warnings } = await load(fenced(yaml));

	expect({ problem, warnings }).toEqual({ warnings: [] });
	expect(layout.profile).toEqual({ ...DEFAULT_PROFILE, ...settings });
});

test.each([
	["CRLF and a byte order mark", "\ufeff---\r\nignore: [é]\r\n---\r\n"],
	["UTF-16", Buffer.from("\ufeff---\nignore: [é]\n---\n", "utf16le")],
	["Windows-1252", Buffer.from("---\nignore: [é]\n---\n", "latin1")],
	["NFD", fenced("ignore: [é]").normalize("NFD")],
])("a profile in %s is read", async (_form, content) => {
	expect((await load(content)).layout.profile.ignore).toEqual(["é"]);
});

test.each([
	[fenced("git: off\nignore: a: b"), "line 3"],
	[fenced("git: off\nignore:\u00a0[a]"), "a no-break space"],
	[fenced("ignore: [“wiki/private/**”]"), "curly quotation marks"],
	[`\uFEFF\uFEFF${fenced("ignore: [a]")}`, "an invisible character"],
	[fenced("git: always"), "off, ingest, write"],
	[fenced("page_folders: [../up]"), "page_folders"],
	[fenced("inbox: inbox.txt"), "Markdown note"],
	[fenced("review_after: 0"), "whole number"],
	[fenced("link_prefixes: [en]"), "en/ -> wiki-en/"],
	[fenced("sparks_format: 2"), "newer Sparks"],
	[fenced("ignore: [a]\nIgnore: [b]"), "twice"],
	[fenced("inbox: wiki/Log.md"), "same note"],
	[fenced("ledger: Sparks.md"), "same note"],
	[`\n${fenced("ignore: [a]")}`, "very first line"],
	[`\n${fenced("# Mine\nignore: [a]")}`, "very first line"],
	[`# Title\n\n${fenced("ignore: [a]")}`, "very first line"],
	[fenced("ignore: [a]").replaceAll("\n", " \n"), "no space before or after"],
	["---\n# Mine\nignore: [a]\n", "close with ---"],
	[new Uint8Array(64).fill(1), "not text"],
])("a profile that cannot be trusted is refused, with the cause (%#)", async (content, cause) => {
	expect((await load(content)).problem?.message).toContain(cause);
});

test("house rules with no properties are not mistaken for misplaced ones", async () => {
	const rules =
		"# Rules\n\nBe brief.\n\n---\n\nNote: ask first.\n\n```yaml\n---\ntype: x\n---\n```\n";

	expect((await load(rules)).problem).toBeUndefined();
});

test("a misspelt key gets a warning, and the person's own keys none", async () => {
	expect((await load(fenced("ignor: [a]\ntags: [meta]\ntype: config"))).warnings).toEqual([
		"Sparks.md has the unknown property ignor. Did you mean ignore?",
	]);
});

test("a broken profile closes the wiki, and status says why", async () => {
	const vault = openVault({ "Sparks.md": fenced("ignore: [wiki/A"), "wiki/A.md": "Private" });

	for (const tool of ["lint", "describe", "init"]) {
		expect((await vault.fail(tool)).code).toBe("invalid_profile");
	}

	expect((await vault.fail("read", { path: "A" })).code).toBe("invalid_profile");
	expect((await vault.call("status")).warnings).toEqual([expect.stringContaining("Sparks.md")]);
});

describe("roles", () => {
	const layout = new Layout({
		...DEFAULT_PROFILE,
		source_folders: ["wiki/raw"],
		ignore: ["*.tmp.md", "wiki/drafts"],
	});

	test.each([
		["wiki/A.md", "page"],
		["wiki/sub/index.md", "index"],
		["wiki/sub/Index.md", "page"],
		["wiki/pic.png", "attachment"],
		["wiki/raw/a.md", "source"],
		["wiki/raw/inbox/2026-12-01.md", "archive"],
		["wiki/deep/a.tmp.md", "ignored"],
		["wiki/drafts/a.md", "ignored"],
		["wiki2/a.md", "other"],
	])("%s is %s", (path, role) => {
		expect(layout.roleOf(path)).toBe(role);
	});
});
