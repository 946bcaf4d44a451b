import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../node/scratch";
import { appWithAgent } from "../obsidian/driving";
import { chinese, ENCRYPTED, latin, samplePdf } from "../support/sample-pdf";

const TEXT = "[Page 1]\nThe first page.\n\n[Page 2]\n水獭生活在河边\n\n";

/** A paper that asks its reader to call a server of ours on opening, and the calls that came. */
async function wikiWithPaper() {
	const calls = [];
	const server = createServer((request, response) => (calls.push(request.url), response.end()));

	await once(server.listen(0, "127.0.0.1"), "listening");
	onTestFinished(() => void server.close());

	const url = `http://127.0.0.1:${server.address().port}`;
	const catalog = `/OpenAction << /S /JavaScript /JS (fetch\\("${url}/script"\\)) /Next << /S /URI /URI (${url}/link) >> >>`;

	const files = {
		"Sparks.md": "---\nrequired: []\n---\n",
		"raw/paper.pdf": samplePdf([latin("The \\256rst page."), chinese("水獭生活在河边")], {
			catalog,
		}),
		"raw/locked.pdf": samplePdf([latin("Secret")], { trailer: ENCRYPTED }),
	};

	return { files, calls };
}

describe("a PDF", () => {
	it("is read by the plugin with Obsidian's pdf.js, and does nothing", async () => {
		const { files, calls } = await wikiWithPaper();
		const { agent } = await appWithAgent(files);

		expect((await agent.call("sparks_read", { path: "paper.pdf" })).content).toBe(TEXT);
		expect((await agent.call("sparks_read", { path: "locked.pdf" })).notice).toContain("encrypted");
		expect(calls).toEqual([]);
	});

	it("is read by a copy of the dist folder, with no node_modules, and does nothing", async () => {
		const { files, calls } = await wikiWithPaper();
		const cwd = scratchFolder(files);
		const dist = join(scratchFolder(), "a copy #1");

		const read = (path) =>
			promisify(execFile)(
				process.execPath,
				[join(dist, "sparks.js"), "call", "read", JSON.stringify({ path })],
				{ cwd },
			);

		cpSync("dist", dist, { recursive: true });

		const { stdout, stderr } = await read("paper.pdf");

		expect(JSON.parse(stdout).content).toBe(TEXT);
		expect(stderr).toBe("");
		expect(calls).toEqual([]);

		// What was read once needs no pdf.js.
		rmSync(join(dist, "pdf"), { recursive: true });
		expect((await read("paper.pdf#page=2")).stdout).toContain("水獭");
		await expect(read("locked.pdf")).rejects.toThrow("the whole of its dist folder");
	});

	it("costs neither main.js nor the command's start any of pdf.js", () => {
		const holdsPdfJs = (path) => readFileSync(path, "utf8").includes("GlobalWorkerOptions");

		expect(["main.js", "dist/command.js", "dist/pdf/thread.mjs"].map(holdsPdfJs)).toEqual([
			false,
			false,
			true,
		]);
	});
});
