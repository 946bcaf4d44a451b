import { readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { symbolAnalysis } from "../../../src/companion/repo/extract-symbols";
import { analyseFiles } from "../../../src/companion/repo/file-memo";
import { vectorOf } from "../../../src/companion/repo/hashed-vector";
import { inspectRepo } from "../../../src/companion/repo/inspect-repo";
import { listRepo } from "../../../src/companion/repo/list-repo";
import { MADE_UP_SECRETS } from "../../memory/made-up-secrets";
import { freshHome, scratchFolder } from "../../node/scratch";
import { AGENT } from "../../support/test-vault";

/** Old enough for the cache to trust. */
const LONG_AGO = 1_700_000_000;

function repoWith(files: Record<string, string>) {
	const root = scratchFolder(files);
	const repo = { root, isVault: (folder) => folder.startsWith(join(root, "vault")) };
	const ask = (input, caller = AGENT) => inspectRepo(() => repo, input, caller);

	for (const path of Object.keys(files)) utimesSync(join(root, path), LONG_AGO, LONG_AGO);

	return {
		...repo,
		ask,
		paths: async (input = {}) =>
			(await ask({ action: "tree", ...input })).entries.map(({ path }) => path),
		names: async (input = {}) =>
			(await ask({ action: "symbols", ...input })).symbols.map(({ name }) => name),
	};
}

const empty = (paths: string) => Object.fromEntries(paths.split(/\s+/).map((path) => [path, ""]));

describe("tree", () => {
	it("honours nested ignore files as git does", async () => {
		const { paths } = repoWith({
			".git/info/exclude": "mine.txt\n",
			".gitignore": "\ufeff*.log\r\n!keep.log\r\n/top.txt\r\nbuild/\r\ngone/\r\n!gone/back.txt\r\n",
			"pkg/.gitignore": "!debug.log\n!build/\n/own.txt\n",
			...empty(`a.log keep.log top.txt mine.txt own.txt build/a.js gone/back.txt lib/build
				pkg/top.txt pkg/own.txt pkg/debug.log pkg/build/a.js pkg/build/a.log pkg/deep/own.txt`),
		});

		expect((await paths()).join(" ")).toBe(
			".gitignore keep.log lib/build own.txt pkg/.gitignore pkg/build/a.js pkg/debug.log pkg/deep/own.txt pkg/top.txt",
		);
	});

	it("leaves out links, a vault's notes, and what is binary, huge or looks secret", async () => {
		const outside = scratchFolder({ "out.ts": "function outside() {}" });
		const { root, paths, names, ask } = repoWith({
			"logo.png": "\0\u0001\u0002\0\0\u0003\u0004",
			"huge.ts": "// x\n".repeat(300_000),
			...empty(`.env.local id_rsa tls.key config/secrets.yaml .ssh/config node_modules/a/a.js
				vault/Diary.md vault/tool.py secrets.ts`),
		});

		symlinkSync(outside, join(root, "linked"));
		symlinkSync(join(outside, "out.ts"), join(root, "out.ts"));

		expect(await paths()).toEqual(["secrets.ts", "vault/tool.py"]);
		expect(await names()).toEqual([]);

		for (const path of ["linked", "..", outside, ".env.local"]) {
			await expect(ask({ action: "tree", path })).rejects.toMatchObject({ code: "not_found" });
		}
	});

	it("narrows to a folder, a depth or a name", async () => {
		const { ask, paths, root } = repoWith({
			"src/a.ts": "a\nb",
			...empty("src/x/b.ts src/x/y/c.ts srcs/d.ts"),
		});

		expect((await ask({ action: "tree", path: "./src/", depth: 1 })).entries).toEqual([
			{ path: "src/a.ts", lines: 2 },
			{ path: "src/x/", files: 2 },
		]);
		expect(await paths({ path: join(root, "srcs") })).toEqual(["srcs/d.ts"]);
		expect(await paths({ query: "C.TS" })).toEqual(["src/x/y/c.ts"]);
	});
});

describe("symbols", () => {
	it("puts the name itself first, however it is cased or qualified", async () => {
		const { names } = repoWith({
			"a.ts":
				"function mayReadFile() {}\nfunction readFiles() {}\nclass Disk { readFile() {} write() {} }",
			"b.py": "def read_file(): pass\n",
		});

		expect(await names({ query: "read_file" })).toEqual([
			"read_file",
			"readFile",
			"readFiles",
			"mayReadFile",
		]);
		expect(await names({ query: "Disk.write" })).toEqual(["write"]);
		expect(await names({ path: "b.py" })).toEqual(["read_file"]);
	});

	it("come from the cache until a file's size or time changes, and survive its damage", async () => {
		const home = freshHome();
		const { root, names } = repoWith({ "a.ts": "function one() {}" });

		const rewrite = (text, time) => {
			writeFileSync(join(root, "a.ts"), text);
			utimesSync(join(root, "a.ts"), time, time);
		};

		await names();
		rewrite("function two() {}", LONG_AGO);
		expect(await names()).toEqual(["one"]);
		rewrite("function two() {}", LONG_AGO + 1);
		expect(await names()).toEqual(["two"]);

		for (const file of cacheFiles(home)) writeFileSync(file, "damaged");
		expect(await names()).toEqual(["two"]);
		expect(readdirSync(root)).toEqual(["a.ts"]);
	});

	it("say how many files there was no time for", async () => {
		const repo = repoWith({ "a.ts": "", "b.ts": "" });
		const { files } = await listRepo(repo);

		await repo.names({ path: "a.ts" });

		const { values, pending } = await analyseFiles(repo.root, files, symbolAnalysis, {
			isAskedFor: () => true,
			deadline: 0,
		});

		expect([[...values.keys()], pending]).toEqual([["a.ts"], 1]);
	});
});

describe("similar", () => {
	const { secret } = MADE_UP_SECRETS.github;
	const files = {
		"net.py": `${"import os\n".repeat(9)}\ndef retry_request(url):\n    return backoff(url)\n`,
		"cart.ts": `function addItem(request) { login("${secret}"); }\n`,
		"notes.md": "Retry the request with backoff.\n",
	};

	it("ranks code by shared words, and the same from saved vectors", async () => {
		const { ask } = repoWith(files);
		const found = await ask({ action: "similar", query: "retrying requests" });

		expect(found.results).toMatchObject([
			{ file: "net.py", line: 11, end_line: 12, snippet: "def retry_request(url):" },
			{ file: "cart.ts", snippet: 'function addItem(request) { login("[REDACTED]"); }' },
		]);
		expect(await ask({ action: "similar", query: "retrying requests" })).toEqual(found);
		expect((await ask({ action: "similar", query: secret })).total).toBe(0);
	});

	it("hashes with FNV-1a, whatever the naming style", () => {
		expect([...vectorOf("foobar")]).toEqual([0xbf9cf968]);
		expect(vectorOf("readFile")).toEqual(vectorOf("read_file"));
	});

	it("keeps no secret in the cache", async () => {
		const home = freshHome();
		const { ask } = repoWith({ "a.ts": `const KEY = "${secret}";` });

		for (const action of ["symbols", "similar"]) await ask({ action, query: "key" });

		expect(cacheFiles(home).map((file) => readFileSync(file).includes(secret))).toEqual([
			false,
			false,
		]);
	});
});

describe("every action", () => {
	it.each([
		["tree", "entries"],
		["symbols", "symbols"],
		["similar", "results"],
	])("%s is bounded, and its cursor reaches everything once", async (action, list) => {
		const name = (index) => `otter_${"long_".repeat(20)}${index}`;
		const { ask } = repoWith(
			Object.fromEntries(
				Array.from({ length: 250 }, (_, index) => [
					`${name(index)}.py`,
					`def ${name(index)}(): pass`,
				]),
			),
		);
		const seen = [];
		let cursor;

		do {
			const page = await ask({ action, query: "otter", limit: 999, cursor });

			expect(JSON.stringify(page).length).toBeLessThanOrEqual(25_000);
			expect(page.total).toBe(250);
			seen.push(...page[list].map(({ path, file }) => path ?? file));
			cursor = page.next_cursor;
		} while (cursor);

		expect([seen.length, new Set(seen).size]).toEqual([250, 250]);
	});

	it("checks its caller and its arguments", async () => {
		const { ask } = repoWith({});

		await expect(ask({ action: "tree" }, { ...AGENT, toolSets: ["wiki"] })).rejects.toThrow(
			/memory tool set/,
		);
		await expect(ask({ action: "similar" })).rejects.toThrow(/needs query/);
		await expect(ask({ action: "tree", folder: "a" })).rejects.toThrow(/no argument "folder"/);
	});
});

function cacheFiles(home: string) {
	return readdirSync(home, { recursive: true, withFileTypes: true })
		.filter((entry) => entry.isFile())
		.map((entry) => join(entry.parentPath, entry.name));
}
