import { describe, expect, it } from "vitest";
import { readFrontmatter } from "../../../src/markdown/frontmatter";
import { TOKEN } from "../../memory/learnings/samples";
import { FIND_SKILL, newProject, REGISTRY, SKILLS } from "./project";

const AUTH = `${SKILLS}/feature-auth/SKILL.md`;
const RETRY = `${SKILLS}/patterns-retry/SKILL.md`;

const stamp = (triggers, version = 1) =>
	`**Trigger**: ${triggers}\n**Confidence**: high\n**Created**: 2025-01-18\n**Updated**: 2025-02-01\n**Version**: ${version}`;

const ROWS =
	"feature-auth|feature|auth, sso|Use when signing in\ngotchas-gone|gotchas|gone|Use when it is gone\n";

const ORIGINAL = {
	[AUTH]: `---\nname: feature-auth\ndescription: Use when changing auth\nuser-invocable: false\nlicense: MIT\nallowed-tools: Bash\n---\n\n# Auth\n\n${stamp("auth, login", 3)}\n\n## What is it?\n\nSee references/flow.md.\n\n---\n\n## Refresh\n\n${stamp("jwt")}\n\nTokens rotate.\n`,
	[RETRY]:
		`\ufeff---\nname: patterns-retry\ndescription: Use when: a call fails\nauthor: team\n---\n# Retry\n${stamp("retry")}\n\nBack off.`.replaceAll(
			"\n",
			"\r\n",
		),
	[`${SKILLS}/feature-auth/references/flow.md`]: "A flow.",
	[`${SKILLS}/testing-tools/SKILL.md`]:
		"---\nname: testing-tools\ndescription: Runs tests\n---\n# Tools\n!`ls`\n",
	[`${SKILLS}/learn/SKILL.md`]: "Our own.",
	[`${SKILLS}/README.md`]: "Skills.",
	[REGISTRY]: `${ROWS}patterns-retry|patterns|retry|Use when: a call fails`,
	[FIND_SKILL]: `# Find\n\n## Registry\n\n${ROWS}patterns-retry|patterns|retry|Use when: a call fails\n\n## Ours\n\n| a | b | c |\n`,
};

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
