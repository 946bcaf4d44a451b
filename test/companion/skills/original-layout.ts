// A project as the Sparks plugin for Claude Code leaves it, with the oddities that real ones have.
import { FIND_SKILL, REGISTRY, SKILLS } from "./project";

export const AUTH = `${SKILLS}/feature-auth/SKILL.md`;
export const RETRY = `${SKILLS}/patterns-retry/SKILL.md`;

const stamp = (triggers, version = 1) =>
	`**Trigger**: ${triggers}\n**Confidence**: high\n**Created**: 2025-01-18\n**Updated**: 2025-02-01\n**Version**: ${version}`;

const ROWS =
	"feature-auth|feature|auth, sso|Use when signing in\ngotchas-gone|gotchas|gone|Use when it is gone\n";

export const ORIGINAL = {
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
