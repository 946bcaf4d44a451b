import { lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../node/scratch";
import { newWiki } from "../support/test-vault";
import { engineOn } from "./git/repository-vault";

const CLAUDE = { agent: "claude" };

const FROM_GO = `# Sparks: Runtime Contracts

Never edit sparks.db.

Any reimplementation of Sparks must preserve them.
`;

test.each([
	["claude", "CLAUDE.md"],
	["codex", "AGENTS.md"],
	["gemini", "GEMINI.md"],
	["generic", "AGENTS.md"],
])("%s gets the contract that describe gives, in %s, once", async (agent, path) => {
	const { call, disk } = await newWiki();

	expect(await call("init", { agent })).toMatchObject({
		created: [path],
		agent_file: { path, outcome: "created" },
	});
	expect(disk.text(path)).toContain(await call("describe"));
	expect((await call("init", { agent })).agent_file).toEqual({ path, outcome: "unchanged" });
});

test.each([false, true])("a person's text stays around a refresh, with force %s", async (force) => {
	const { call, disk } = await newWiki({ "CLAUDE.md": "\ufeff# Mine\r\n\r\nBe kind." });

	expect((await call("init", { ...CLAUDE, force })).agent_file.outcome).toBe("added");

	disk.append("CLAUDE.md", "\r\nAnd brief.");
	disk.write("Sparks.md", "---\ninbox: Captures\n---\n");

	expect((await call("init", { ...CLAUDE, force })).agent_file).toEqual({
		path: "CLAUDE.md",
		outcome: "refreshed",
	});

	const text = disk.text("CLAUDE.md");

	expect(text).toMatch(/^\ufeff# Mine\r\n\r\nBe kind\.\r\n\r\n<!--[^]*-->\r\n\r\nAnd brief\.$/);
	expect(text).toContain("`Captures.md`");
	expect(text).not.toMatch(/`inbox\.md`|[^\r]\n/);
});

test("words typed between the markers are saved before a refresh, but a formatter's work is not", async () => {
	const { call, disk } = await newWiki({ "CLAUDE.md.bak": "Taken" });

	await call("init", CLAUDE);

	const ours = disk.text("CLAUDE.md");
	const edited = ours.replace("## Pages", "Write in French.\n\n## Pages");

	disk.write("CLAUDE.md", ours.replaceAll("\n- ", "\n* "));
	expect((await call("init", CLAUDE)).warnings).toEqual([]);

	disk.write("CLAUDE.md", edited);
	expect((await call("init", CLAUDE)).warnings).toEqual([
		expect.stringContaining("CLAUDE.md.2.bak"),
	]);
	expect(disk.notes()).toMatchObject({
		"CLAUDE.md": ours,
		"CLAUDE.md.bak": "Taken",
		"CLAUDE.md.2.bak": edited,
	});
});

test.each([
	["an open code fence", "```sh\nmake"],
	["a marker with no partner", "<!-- sparks:begin contract -->\nMine\n"],
	[
		"markers in an example",
		"```\n<!-- sparks:begin contract -->\nMine\n<!-- sparks:end contract -->\n```\n",
	],
])("a file with %s keeps its text, and gets the contract once", async (_case, text) => {
	const { call, disk } = await newWiki({ "CLAUDE.md": text });

	await call("init", CLAUDE);

	expect((await call("init", CLAUDE)).agent_file.outcome).toBe("unchanged");
	expect(disk.text("CLAUDE.md").slice(0, text.length)).toBe(text);
});

test("the Go program's contract goes only by force, and into a backup", async () => {
	const { call, disk } = await newWiki({ "CLAUDE.md": `Before\n${FROM_GO}After\n` });

	expect((await call("init", CLAUDE)).warnings).toEqual([expect.stringContaining("force")]);

	const both = disk.text("CLAUDE.md");

	expect(both).toContain(FROM_GO);
	expect((await call("init", { ...CLAUDE, force: true })).agent_file.backup).toBe("CLAUDE.md.bak");
	expect(disk.notes()).toMatchObject({
		"CLAUDE.md": both.replace(FROM_GO, ""),
		"CLAUDE.md.bak": both,
	});
});

test("describe gives the person's rules once, and no contract again", async () => {
	const { call } = await newWiki({
		"Sparks.md": "---\nrules: [CLAUDE, AGENTS, GEMINI]\n---\n",
		"CLAUDE.md": `${FROM_GO}Write in French.`,
		"AGENTS.md": "Write in French.",
	});

	for (const agent of ["claude", "codex", "gemini"]) await call("init", { agent });

	expect(await call("describe", { topic: "rules" })).toMatch(
		/follow these\.\n\nFrom `CLAUDE\.md`:\n\nWrite in French\.$/,
	);
});

test.each([
	[
		"in another encoding",
		{ "CLAUDE.md": Buffer.from("\ufeffMine", "utf16le") },
		"unsupported_encoding",
	],
	["in another case", { "claude.md": "A note on Claude" }, "conflict"],
])("a file %s is refused", async (_case, files, code) => {
	const { disk, fail } = await newWiki(files);
	const before = disk.notes();

	expect((await fail("init", CLAUDE)).code).toBe(code);
	expect(disk.notes()).toEqual(before);
});

describe("a symbolic link", () => {
	async function linkedTo(target: string) {
		const top = scratchFolder({ [join("vault", target)]: "Mine\n", "vault/inbox.md": "" });
		const link = join(top, "vault/CLAUDE.md");

		symlinkSync(target, link);

		return { link, ...(await engineOn(join(top, "vault"))) };
	}

	test("stays, and its target gets the contract", async () => {
		const { call, link } = await linkedTo("AGENTS.md");

		expect((await call("init", CLAUDE)).agent_file).toEqual({
			path: "AGENTS.md",
			outcome: "added",
		});
		expect(lstatSync(link).isSymbolicLink()).toBe(true);
		expect(readFileSync(link, "utf8")).toMatch(/^Mine\n[^]*# The Sparks contract/);
	});

	test.each(["../shared.md", "raw/Source.md", ".claude/rules.md"])(
		"to %s is refused",
		async (target) => {
			const { call, link } = await linkedTo(target);

			await expect(call("init", { ...CLAUDE, force: true })).rejects.toThrow("symbolic link");
			expect(readFileSync(link, "utf8")).toBe("Mine\n");
		},
	);
});
