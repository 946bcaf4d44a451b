import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sampleWiki } from "../cli/sample-wiki";
import { CONTENT, GOTCHA, NAME, PATH, SHOP } from "../memory/learnings/samples";
import { runSparks } from "../support/cli";
import { connectHttp, connectStdio } from "../support/mcp-client";
import { startPlugin } from "../support/plugin";

function newRepository() {
	const folder = mkdtempSync(join(process.env.HOME, "shop-"));

	mkdirSync(join(folder, ".git"));
	writeFileSync(join(folder, ".git/config"), `[remote "origin"]\nurl = https://${SHOP}.git\n`);

	return folder;
}

it("an agent in a repository learns through the plugin, and the skills keep in step", async () => {
	const { root } = sampleWiki();
	const cwd = newRepository();
	const skill = join(cwd, ".claude/skills", NAME, "SKILL.md");
	const plugin = await startPlugin(root);
	const agent = await connectStdio(cwd, ["--vault", root]);
	const direct = await connectHttp(plugin.url, plugin.token);

	onTestFinished(async () => {
		await Promise.all([agent.close(), direct.close()]);
		await plugin.stop();
	});

	expect((await runSparks(["skills", "export", "--vault", root], { cwd })).code).toBe(0);
	expect((await agent.call("sparks_status")).host).toBe("obsidian");
	expect((await agent.call("sparks_learn", { ...GOTCHA, approved: true })).path).toBe(PATH);

	writeFileSync(skill, readFileSync(skill, "utf8").replace("Stop the server.", "Stop both."));
	await agent.call("sparks_learn", {
		name: NAME,
		mode: "append",
		title: "CI",
		content: "Same.",
		approved: true,
	});

	expect(readFileSync(skill, "utf8")).toMatch(/Stop both\..*## CI/s);
	expect(
		(await direct.call("sparks_find", { query: "blank page", project: SHOP })).content,
	).toMatch(/Stop both\..*## CI/s);
	expect((await direct.call("sparks_find", { query: "blank page", project: "blog" })).total).toBe(
		0,
	);
	await expect(direct.call("sparks_exchange_learnings")).rejects.toThrow("no tool");

	const { messages } = await direct.client.getPrompt({
		name: "learn",
		arguments: { topic: "the cache" },
	});

	expect(messages[0].content.text).toMatch(/the cache.*sparks_learn.*gotchas: Symptom/s);
});

it("a person proposes, saves and finds a learning at the terminal", async () => {
	const { root } = sampleWiki();
	const options = { cwd: newRepository(), env: { SPARKS_VAULT: root }, input: CONTENT };
	const learn = [
		"learn",
		GOTCHA.title,
		"--category",
		"gotchas",
		"--triggers",
		"vite, hmr",
		"--file",
		"-",
	];

	expect((await runSparks(learn, options)).stdout).toMatch(/^Would create .*Nothing was saved/s);
	expect((await runSparks([...learn, "--yes"], options)).stdout).toBe(
		`Saved ${PATH}, version 1.\n`,
	);
	expect((await runSparks(["find", "hmr"], options)).stdout).toContain(CONTENT);
	expect((await runSparks(["skills", "export"], { cwd: root })).stderr).toContain("not projects");
});
