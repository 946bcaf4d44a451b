import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { EXAMPLE_VAULT } from "../../scripts/arguments";
import { folderWith, page, sampleWiki } from "../obsidian/sample-wiki";
import { connectHttp } from "../support/mcp-client";

const cwd = fileURLToPath(new URL("../..", import.meta.url));

// Not through npm, which would rebuild main.js under the other tests.
const script = (name) => ["--import", "tsx", `scripts/${name}.ts`];

function start(args, env = {}) {
	const options = { cwd, env: { ...process.env, ...env } };

	return new Promise((resolve) => {
		execFile(process.execPath, [...script("start"), ...args], options, (error, stdout, stderr) =>
			resolve({ code: error?.code ?? 0, stdout, stderr }),
		);
	});
}

/** Starts a program that keeps running, and gives the first line that it prints. */
async function serve(command, args) {
	const child = spawn(command, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
	onTestFinished(() => void child.kill());

	const [line] = await once(createInterface(child.stdout), "line");

	return { child, line };
}

function contentsOf(folder) {
	const files = readdirSync(folder, { recursive: true, withFileTypes: true })
		.filter((entry) => entry.isFile())
		.map(({ parentPath, name }) => join(parentPath, name));

	return Object.fromEntries(
		files.map((path) => [relative(folder, path), readFileSync(path, "utf8")]),
	);
}

describe("npm start", () => {
	it("ingests in a copy of the example, and leaves the example and the home alone", async () => {
		const [home, temporary] = [folderWith({}), folderWith({})];
		const example = contentsOf(EXAMPLE_VAULT);

		const { code, stdout, stderr } = await start([], {
			HOME: home,
			XDG_CONFIG_HOME: home,
			SPARKS_HOME: home,
			TMPDIR: temporary,
		});

		expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
		expect(stdout).toMatch(/Before.*5 captures.*5 issues.*After.*4 captures.*3 issues/s);
		expect(readdirSync(home)).toEqual([]);
		expect(contentsOf(EXAMPLE_VAULT)).toEqual(example);

		const [, vault] = /Open (.*) as a vault/.exec(stdout);
		const copy = contentsOf(vault);

		expect(readdirSync(dirname(vault))).toEqual([basename(vault)]);
		expect(copy["inbox.md"]).not.toContain("sunken patch");
		expect(copy["raw/inbox/2026-06-20.md"]).toContain("sunken patch");
		expect(copy["wiki/ingested.md"]).toContain("Why tomatoes rot at the tip");
		expect(copy["wiki/index.md"]).toContain("[[Blossom end rot]]");
		expect(Object.keys(copy)).toContain(".obsidian/plugins/sparks/main.js");
	});

	it("installs into a vault named from the caller's folder, and changes no note", async () => {
		const files = sampleWiki({ "wiki/Rye.md": page("Rye") });
		const vault = folderWith(files);
		const { code, stdout } = await start([basename(vault)], { INIT_CWD: dirname(vault) });

		expect(code).toBe(0);
		expect(stdout).toMatch(/Pages +3.*2 captures.*1 issue\s+wiki\/Rye\.md:1.*Open lint/s);
		expect(contentsOf(vault)).toMatchObject(files);
		expect(existsSync(join(vault, ".obsidian/plugins/sparks/main.js"))).toBe(true);
	});

	it("says how to begin in a vault with no wiki, and makes none", async () => {
		const vault = folderWith({ "Diary.md": "Mine." });

		expect((await start([vault])).stdout).toMatch(/no wiki yet.*Sparks: Create wiki/s);
		expect(readdirSync(vault).sort()).toEqual([".obsidian", "Diary.md"]);
	});

	it("names the fault in a broken profile, rather than report an empty wiki", async () => {
		const vault = folderWith(sampleWiki({ "Sparks.md": "---\npage_folders: [wiki\n---\n" }));
		const { code, stdout, stderr } = await start([vault]);

		expect(code).toBe(1);
		expect(stderr).toContain("Sparks.md");
		expect(stdout).not.toContain("Pages");
	});

	it.each([
		[["nowhere"], "No such folder"],
		[["My", "Vault"], "Put quotes round"],
		[[""], "name is empty"],
	])("refuses %j", async (args, message) => {
		expect(await start(args, { INIT_CWD: folderWith({}) })).toMatchObject({
			code: 1,
			stderr: expect.stringContaining(message),
		});
	});
});

describe("npm run stand-in", () => {
	it("serves the folder with write access, until npm is sent SIGTERM", async () => {
		const vault = folderWith(sampleWiki());
		const { child, line } = await serve("npm", ["run", "-s", "stand-in", "--", vault]);
		const { url, token } = JSON.parse(line);
		const agent = await connectHttp(url, token);

		expect(await agent.call("sparks_status")).toMatchObject({ host: "obsidian", pages: 2 });
		await agent.call("sparks_log", { action: "note", title: "Hello" });
		await agent.close();
		expect(contentsOf(vault)["wiki/log.md"]).toContain("Hello");

		// This waits for every process that shares the output, not only for npm.
		child.kill("SIGTERM");
		await once(child, "close");
		await expect(connectHttp(url, token)).rejects.toThrow();
	});
});

describe("npm run preview", () => {
	it("serves the example vault", async () => {
		const { line } = await serve(process.execPath, script("preview"));
		const [url] = /http\S+/.exec(line);
		const { files } = await (await fetch(`${url}setup.json`)).json();

		expect(Object.keys(files).sort()).toEqual(Object.keys(contentsOf(EXAMPLE_VAULT)).sort());
	});
});
