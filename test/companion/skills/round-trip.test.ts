import { describe, expect, it } from "vitest";
import { readFrontmatter } from "../../../src/markdown/frontmatter";
import { TOKEN } from "../../memory/learnings/samples";
import { AUTH, ORIGINAL, RETRY } from "./original-layout";
import { FIND_SKILL, newProject, REGISTRY, SKILLS } from "./project";

describe("a project in the original layout", () => {
	it("is imported whole, once, and is not touched by that", async () => {
		const project = await newProject(ORIGINAL);
		const before = project.files();

		expect(await project.import()).toMatchObject({
			imported: ["feature-auth", "patterns-retry"],
			rows_without_skills: ["gotchas-gone"],
			skipped: [],
		});
		expect(await project.import()).toMatchObject({ imported: [], updated: [], merged: [] });
		expect(project.files()).toEqual(before);

		expect(await project.call("find", { query: "jwt" })).toMatchObject({
			title: "Auth",
			triggers: ["auth", "login", "sso", "jwt"],
			confidence: "high",
			version: 3,
			content: expect.stringMatching(/^## What is it\?.*Tokens rotate\.$/s),
		});
	});

	it("exports again byte for byte, gaining only the skills that it lacked", async () => {
		const project = await newProject(ORIGINAL);

		await project.import();

		expect((await project.export()).written).toEqual([
			`${SKILLS}/find/SKILL.md`,
			`${SKILLS}/sparks-apply/SKILL.md`,
		]);
		expect(project.files()).toMatchObject(ORIGINAL);
	});

	it("exports to an empty clone from the vault alone, with keys that could act made inert", async () => {
		const first = await newProject(ORIGINAL);

		await first.import();

		const clone = await newProject({}, first.vault);

		await clone.export();

		expect(clone.read(AUTH)).toContain(
			ORIGINAL[AUTH].slice(ORIGINAL[AUTH].indexOf("**Confidence")),
		);
		expect(readFrontmatter(clone.read(AUTH)).properties).toEqual({
			name: "feature-auth",
			description: "Use when changing auth",
			"user-invocable": false,
			license: "MIT",
			metadata: { "allowed-tools": "Bash" },
		});
		expect(await clone.export()).toMatchObject({ written: [], updated: [], merged: [] });
	});

	it("keeps its other rows, words, keys and line endings when a learning changes", async () => {
		const project = await newProject(ORIGINAL);

		await project.learn({
			name: "patterns-retry",
			mode: "update",
			content: "Add jitter.",
			triggers: ["backoff"],
		});

		expect(project.read(RETRY)).toMatch(
			/^\ufeff---\r\n.*author: team\r\n.*Created\*\*: 2025-01-18.*Version\*\*: 2\r\n\r\nAdd jitter\.\r\n$/s,
		);
		expect(project.read(REGISTRY)).toBe(ORIGINAL[REGISTRY].replace("|retry|", "|backoff|"));
		expect(project.read(FIND_SKILL)).toBe(ORIGINAL[FIND_SKILL].replace("|retry|", "|backoff|"));
		expect(project.read(AUTH)).toBe(ORIGINAL[AUTH]);
	});

	it("passes the gate, one skill at a time", async () => {
		const files = {
			...ORIGINAL,
			[AUTH]: `${ORIGINAL[AUTH]}\nUse ${TOKEN}\n`,
			[RETRY]: `${ORIGINAL[RETRY]} a\u200bb`,
		};
		const project = await newProject(files);

		expect(await project.export()).toMatchObject({
			imported: ["feature-auth"],
			redacted: 1,
			skipped: [{ name: "patterns-retry", reason: expect.stringContaining("U+200B") }],
		});
		expect((await project.call("find", { query: "jwt" })).content).toContain("Use [REDACTED]");
		expect(project.files()).toMatchObject(files);
	});
});
