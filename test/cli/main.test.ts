import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { version } from "../../manifest.json";
import { createProgram } from "../../src/cli/program";
import { homeOfVault } from "../../src/node/home";
import { scratchFolder } from "../node/scratch";
import { runSparks, SPARKS } from "../support/cli";
import { page, sampleWiki } from "./sample-wiki";

const LONG_PAGE = { "wiki/concepts/Long.md": page("Long", "A line of text.\n".repeat(60_000)) };
const READ_IT_ALL = ["call", "read", '{"path":"wiki/concepts/Long.md"}'];

describe("help and version", () => {
	it("prints the version, and the help when given nothing", async () => {
		expect(await runSparks(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
		expect(await runSparks([])).toMatchObject({ code: 0, stdout: expect.stringContaining("lint") });
	});

	it("shows the shared options in each command's help", () => {
		const commands = createProgram().commands.flatMap((command) => [command, ...command.commands]);

		for (const command of commands) {
			expect(command.helpInformation()).toMatch(/--vault.*--json.*--verbose.*--help/s);
		}
	});

	it("loads no library but commander until a command acts", async () => {
		const { metafile } = await build({
			absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
			entryPoints: ["src/cli/main.ts"],
			bundle: true,
			platform: "node",
			packages: "external",
			loader: { ".css": "text" },
			metafile: true,
			write: false,
		});

		const loaded = new Set(["src/cli/main.ts"]);

		for (const file of loaded) {
			for (const { path, kind } of metafile.inputs[file]?.imports ?? []) {
				if (kind !== "dynamic-import") loaded.add(path);
			}
		}

		const libraries = [...loaded].filter(
			(path) => !metafile.inputs[path] && !/^(node:|\.)/.test(path),
		);

		expect(libraries).toEqual(["commander"]);
	});
});

describe("failures", () => {
	it.each([
		[["lnit"], /unknown command 'lnit'.*lint/],
		[["lint", "--chek", "x"], /unknown option '--chek'/],
		[["status", "extra"], /too many arguments/],
		[["serve", "--tools", "wiki,files"], /wiki and memory/],
	])("refuses %j on standard error", async (args, message) => {
		const { code, stdout, stderr } = await runSparks(args);

		expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
		expect(stderr).toMatch(/^sparks: [^\n]+\n$/);
		expect(stderr).toMatch(message);
	});

	it.each([
		[["--json", "status"], "no_wiki"],
		[["status", "--json=true"], "no_wiki"],
		[["status", "--nope", "--json"], "invalid_input"],
	])("also gives the failure of %j on standard output", async (args, code) => {
		const run = await runSparks(args);
		const failure = JSON.parse(run.stdout);

		expect([run.code, failure.code]).toEqual([1, code]);
		expect(run.stderr).toBe(`sparks: ${failure.error}\n`);
	});
});

describe("output", () => {
	it("is whole, however large", async () => {
		const { content } = await sampleWiki(LONG_PAGE).json(...READ_IT_ALL);

		expect(content).toBe(LONG_PAGE["wiki/concepts/Long.md"]);
	});

	it("may be closed early by its reader, and the manifest is still saved", async () => {
		const { root } = sampleWiki(LONG_PAGE);
		const child = spawn(process.execPath, [SPARKS, ...READ_IT_ALL], { cwd: root });

		child.stdout.once("data", () => child.stdout.destroy());
		const [stderr, [code]] = await Promise.all([readAll(child.stderr), once(child, "close")]);

		expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
		expect(readdirSync(join(homeOfVault(root), "cache"))).toContain("manifest");
	});

	it("does not let a note's text steer the terminal", async () => {
		const { sparks } = sampleWiki({ "inbox.md": "---\n\nBefore \u001b[2J after\n" });
		const { stdout } = await sparks("ingest", "--prepare", "--json=false");

		expect(stdout).toContain("Before \uFFFD[2J after");
	});
});

it("reads a vault when the Sparks home cannot be made", async () => {
	const env = { SPARKS_HOME: join(scratchFolder({ file: "" }), "file/home") };
	const run = await runSparks(["lint"], { cwd: sampleWiki().root, env });

	expect(run).toEqual({ code: 0, stdout: "No issues.\n", stderr: "" });
});
