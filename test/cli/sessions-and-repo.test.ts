import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLAUDE_CODE, jsonLines } from "../companion/transcripts/samples";
import { scratchFolder } from "../node/scratch";
import { runSparks } from "../support/cli";
import { commandOn } from "./in-process";

describe("sessions", () => {
	it("imports a transcript, finds a turn, scrolls to it and distills it", async () => {
		const { text, sparks, json } = commandOn(
			scratchFolder({ "Sparks.md": "", "wiki/A.md": "A\n" }),
		);
		const file = join(scratchFolder({ "t.jsonl": jsonLines(CLAUDE_CODE) }), "t.jsonl");

		expect(await text("sessions", "import", file)).toMatch(
			/^Saved 9 turns as memory\/sessions\/.*\n {2}2 facts proposed/,
		);
		expect(await text("sessions", "import", file)).toMatch(/^Added 0 turns/);
		expect(await text("sessions", "list")).toMatch(
			/ 0b1c2d3e\S+ {2}Slow checkout \(9 turns, shop\)\n$/,
		);
		expect(await text("memory", "search", "cold")).toMatch(
			/turn 9 \(assistant\): Slow checkout\n {2}The cache is cold/,
		);
		expect(
			await text("sessions", "scroll", "0b1c", "--around", "2", "--before", "0", "--after", "0"),
		).toBe("2 tool call Read\n  file_path: cart.ts\n");
		expect((await sparks("sessions", "distill")).stderr).toMatch(/nothing was added/);
		expect((await json("sessions", "distill", "--yes")).added).toHaveLength(2);
		expect(await text("sessions", "distill")).toMatch(/^Nothing new/);
	});
});

describe("the built command, in a repository with no vault", () => {
	const inRepo = () => ({
		cwd: join(scratchFolder({ ".git/HEAD": "", "src/a.go": "package a\nfunc Run() {}\n" }), "src"),
	});

	it("runs sparks_repo as a command and as a call", async () => {
		const options = inRepo();

		expect((await runSparks(["repo", "symbols", "run"], options)).stdout).toBe(
			"src/a.go:2: function Run: func Run()\n",
		);
		expect(
			JSON.parse((await runSparks(["call", "repo", '{"action":"tree"}'], options)).stdout).total,
		).toBe(1);
	});

	it("serves it, though the plugin does not hold it", async () => {
		const clientInfo = { name: "test", version: "1" };
		const input = jsonLines(
			[
				{
					id: 1,
					method: "initialize",
					params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
				},
				{ id: 2, method: "tools/list" },
				{
					id: 3,
					method: "tools/call",
					params: { name: "sparks_repo", arguments: { action: "similar", query: "run" } },
				},
			].map((request) => ({ jsonrpc: "2.0", ...request })),
		);
		const { stdout } = await runSparks(["serve", "--read-only"], { ...inRepo(), input });
		const [, { tools }, { content }] = stdout
			.trim()
			.split("\n")
			.map((line) => JSON.parse(line).result);

		expect(tools.find(({ name }) => name === "sparks_repo").annotations.readOnlyHint).toBe(true);
		expect(JSON.parse(content[0].text).results).toMatchObject([{ file: "src/a.go" }]);
		expect(readFileSync("main.js", "utf8").includes("TypeAliasDeclaration")).toBe(false);
	});

	it("does not take the home folder for one", async () => {
		expect(await runSparks(["repo", "tree"])).toMatchObject({
			code: 1,
			stderr: expect.stringContaining("not a project"),
		});
	});
});
