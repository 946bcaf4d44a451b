import { expect, test } from "vitest";
import { DEFAULT_PROFILE } from "../../src/vault/profile";
import { ProfileLoader } from "../../src/vault/profile-loader";
import { MemoryDisk, MemoryHost } from "../support/memory-host";
import { openVault, page } from "../support/test-vault";

const COMMITTING = "[git]\nauto_commit = true\n";

async function load(config: string | Uint8Array, others = {}) {
	const disk = new MemoryDisk({ "sparks.toml": config, ...others });
	const loader = new ProfileLoader(new MemoryHost(disk).files);

	await loader.refresh();

	return loader.current;
}

test.each([
	["", {}],
	['[raw]\nmode = "anything"\n[git]\nauto_commit = false', {}],
	[COMMITTING, { git: "ingest" }],
	["Git = { Auto_Commit = true }", { git: "ingest" }],
	['[collections.quotes]\nglob = ""', {}],
	[
		"[collections.ideas]\nglob = './raw\\later\\*.md'\n[collections.quotes]\nglob = 'raw/{a,b}/**/*.md'",
		{ collection_sources: ["quotes -> raw/{a,b}/**/*.md", "ideas -> raw/later/*.md"] },
	],
])("%j means the defaults with its settings", async (config, settings) => {
	const { layout, declared, problem, warnings } = await load(config);

	expect({ declared, problem, warnings }).toEqual({ declared: true, warnings: [] });
	expect(layout.profile).toEqual({ ...DEFAULT_PROFILE, dialect: "go", git: "off", ...settings });
});

test.each([
	["CRLF and a byte order mark", '\ufeff[vault]\r\nname = "Café"\r\n'],
	["UTF-16", Buffer.from('\ufeff[vault]\nname = "Café"\n', "utf16le")],
	["Windows-1252", Buffer.from('[vault]\nname = "Café"\n', "latin1")],
])("a file in %s is read", async (_form, config) => {
	expect((await load(config)).name).toBe("Café");
});

test.each([
	["[vault]\nname = “Garden”", "line 2: invalid value (the line holds a curly quotation mark)"],
	['[vault]\nname\u00a0= "Garden"', "(the line holds a no-break space)"],
])("%j, which looks right, is refused with the cause", async (config, cause) => {
	expect((await load(config)).problem?.message).toContain(cause);
});

test("Sparks.md outranks it key by key", async () => {
	const config = `${COMMITTING}[collections.media]\nglob = "raw/films/*.md"`;
	const profileWith = async (yaml) =>
		(await load(config, { "Sparks.md": `---\n${yaml}\n---\n` })).layout.profile;

	expect(await profileWith("git: write")).toMatchObject({
		git: "write",
		dialect: "go",
		collection_sources: ["media -> raw/films/*.md"],
	});
	expect(await profileWith("dialect: none")).toMatchObject({ git: "ingest", dialect: undefined });
});

test.each([
	['[vault]\nname = "Open\n', 2, "string"],
	["[vault]\n\n[git\n", 3, "key"],
	[`${COMMITTING}auto_commit = false\n`, 3, "already defined"],
	['# auto_commit\r\n[git]\r\nauto_commit = "true"\r\n', 3, "true or false"],
	['[collections.ideas]\nglob = "a"\n[collections.quotes]\nglob = ["b"]', 4, "text in quotes"],
	["[vault.name]\nfirst = 1", 1, "text in quotes"],
])("%j is refused, with the line", async (config, line, cause) => {
	const { problem } = await load(config);

	expect(problem).toMatchObject({
		code: "invalid_profile",
		details: { path: "sparks.toml", line },
	});
	expect(problem.message).toMatch(RegExp(`^Correct sparks.toml, on line ${line}: .*${cause}.*$`));
});

test("a key that does nothing gets a warning", async () => {
	const { warnings } = await load('[git]\nauto_comit = true\n[collections.books]\nglob = "a"');

	expect(warnings).toEqual([
		"sparks.toml sets git.auto_comit, which has no effect.",
		"sparks.toml sets collections.books.glob, which has no effect.",
	]);
});

test("the next call follows a change to it, a fault in it, and its removal", async () => {
	const vault = openVault({ "sparks.toml": 'vault.name = "One"', "wiki/A.md": page("A") });

	expect((await vault.call("status")).vault_name).toBe("One");

	vault.disk.write("sparks.toml", "vault.name = Two");
	expect(await vault.fail("lint")).toMatchObject({ code: "invalid_profile", line: 1 });
	expect((await vault.call("status")).warnings).toEqual([expect.stringContaining("line 1")]);

	vault.disk.write("sparks.toml", 'vault.name = "Two"');
	expect((await vault.call("status")).vault_name).toBe("Two");

	vault.disk.remove("sparks.toml");
	expect((await vault.call("status")).vault_name).toBe(vault.host.vault.name);
});

test("neither init nor an agent writes it", async () => {
	const vault = openVault({ "sparks.toml": COMMITTING });

	await vault.call("init");

	expect((await vault.fail("write", { path: "sparks.toml", content: "" })).code).toBe("forbidden");
	expect(vault.disk.text("sparks.toml")).toBe(COMMITTING);
});

test("the Go program's database and its side files are not counted", async () => {
	const vault = openVault({ "sparks.toml": "", "sparks.db": "1", "sparks.db-wal": "2" });

	expect(await vault.call("scan")).toMatchObject({ walked: 1, hashed: 1, skipped: 0 });

	vault.disk.remove("sparks.db-wal");
	vault.disk.write("sparks.db-shm", "3");

	expect(await vault.call("scan")).toMatchObject({ walked: 1, hashed: 0, deleted: 0 });
	expect((await vault.call("status")).files).toEqual({ total: 1, changed: 1, deleted: 0 });
});
