import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { enclosingVault, namedVault } from "../../src/cli/find-vault";
import { mayHoldWiki } from "../../src/cli/wiki-sign";
import { homeOfVault } from "../../src/node/home";
import { rememberVault } from "../../src/node/known-vaults";
import { freshHome, scratchFolder } from "../node/scratch";
import { runSparks } from "../support/cli";
import { HEALTHY_PAGES, jsonOf, sampleWiki } from "./sample-wiki";

const vaultOf = async (args, options) => (await jsonOf(["status", ...args], options)).vault_root;

describe("choosing the vault", () => {
	it("prefers --vault to SPARKS_VAULT, and that to the current folder", async () => {
		const [flag, variable, current] = [sampleWiki().root, sampleWiki().root, sampleWiki().root];
		const options = { cwd: current, env: { SPARKS_VAULT: variable } };

		expect(await vaultOf(["--vault", flag], options)).toBe(flag);
		expect(await vaultOf([], options)).toBe(variable);
	});

	it("knows a vault by name once it has been used", async () => {
		const { root } = sampleWiki();

		expect(await vaultOf([], { cwd: join(root, "wiki/concepts") })).toBe(root);
		expect(await vaultOf(["--vault", basename(root).toUpperCase()], {})).toBe(root);
	});

	it.each(["", "No such vault"])("does not go on to the current one after %j", async (name) => {
		expect(await sampleWiki().sparks("status", "--vault", name)).toMatchObject({
			code: 1,
			stdout: "",
		});
	});

	it.each(["Sparks.md", "sparks.toml", ".obsidian/app.json"])("stops at the nearest %s", (mark) => {
		const outer = scratchFolder({ "Sparks.md": "", [`inner/${mark}`]: "", "inner/a/b/c.md": "" });
		const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(outer, "inner/a/b"));

		onTestFinished(() => cwd.mockRestore());

		expect(enclosingVault()).toBe(join(outer, "inner"));
	});

	it("lists the vaults that share a name, leaving out any that has gone", () => {
		const parent = scratchFolder({ "a/Notes/x.md": "", "b/Notes/x.md": "" });
		const [a, b, gone] = ["a", "b", "gone"].map((name) => join(parent, name, "Notes"));

		freshHome();
		[a, gone].forEach((root) => rememberVault(root));
		expect(namedVault("Notes")).toBe(a);

		rememberVault(b);
		expect(() => namedVault("Notes")).toThrow(
			expect.objectContaining({
				code: "ambiguous",
				details: { candidates: expect.arrayContaining([a, b]) },
			}),
		);
	});

	it("takes a vault's name for the vault, not for a folder of that name inside it", async () => {
		const cwd = join(scratchFolder({ "wiki/Sparks.md": "", "wiki/wiki/a.md": "" }), "wiki");

		const inner = await runSparks(["status", "--vault", "./wiki", "--json"], { cwd });

		expect(JSON.parse(inner.stdout).vault_root).toBe(join(cwd, "wiki"));
		expect(inner.stderr).toContain(`inside the vault ${cwd},`);
		expect(await vaultOf(["--vault", "wiki"], { cwd })).toBe(cwd);
	});

	it("takes any other folder before a known vault of the same name", async () => {
		const cwd = scratchFolder({ "Notes/a.md": "", "far/Notes/Sparks.md": "" });

		freshHome();
		rememberVault(join(cwd, "far/Notes"));

		expect(await vaultOf(["--vault", "Notes"], { cwd })).toBe(join(cwd, "Notes"));
	});

	it("prefers a --vault after the command's name to one before it", async () => {
		const [before, after] = [sampleWiki().root, sampleWiki().root];
		const status = await jsonOf(["--vault", before, "status", "--vault", after]);

		expect(status.vault_root).toBe(after);
	});

	it.each(["init", "install"])("refuses to %s when given two vaults", async (command) => {
		const [one, other] = [scratchFolder(), scratchFolder()];

		expect((await runSparks([command, one, "--vault", other])).stderr).toContain("not both");
		expect([readdirSync(one), readdirSync(other)]).toEqual([[], []]);
	});

	it("expands a ~ that no shell has", () => {
		expect(namedVault("~/")).toBe(process.env.HOME);
	});
});

describe("a folder that nothing marks as a vault", () => {
	it("is used if it holds a wiki", async () => {
		const root = scratchFolder({ ...HEALTHY_PAGES, "wiki/index.md": "", "wiki/log.md": "" });

		expect(await vaultOf([], { cwd: root })).toBe(root);
	});

	it("is otherwise refused with what to do, and nothing of it is kept", async () => {
		const root = scratchFolder({ "README.md": "# A program\n", "src/main.c": "" });
		const { code, stderr } = await runSparks(["lint"], { cwd: root });

		expect(code).toBe(1);
		expect(stderr).toMatch(/no vault.*--vault.*sparks init/);
		expect(existsSync(homeOfVault(root))).toBe(false);
	});

	it("is not indexed without Markdown near the top, or if it holds the home folder", () => {
		const home = join(scratchFolder({ "home/wiki/a.md": "", "a.md": "" }), "home");

		expect(mayHoldWiki(scratchFolder({ "wiki/entities/a.md": "" }))).toBe(true);
		expect(mayHoldWiki(scratchFolder({ "kb/wiki/a.md": "", "kb/.git/HEAD": "" }))).toBe(false);
		expect(mayHoldWiki(scratchFolder({ "a/b/c/deep.md": "", ".git/a.md": "" }))).toBe(false);

		vi.stubEnv("HOME", home);
		onTestFinished(() => void vi.unstubAllEnvs());
		expect([dirname(home), home, join(home, "wiki")].map(mayHoldWiki)).toEqual([
			false,
			false,
			true,
		]);
	});
});
