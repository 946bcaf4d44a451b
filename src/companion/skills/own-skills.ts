import { paragraphs, steps } from "../../mcp/prompts/prompt";
import { sectionsByCategory, WORTH_KEEPING } from "../../memory/learnings/guidance";
import { FIND_SKILL, REGISTRY } from "./layout";

const REGISTRY_PATH = `\`../${REGISTRY}\``;

/** The registry's rows go at its end. */
export const NEW_FIND_SKILL = `${skill(
	FIND_SKILL,
	"Use when looking for what is already known about this project, such as a trap, a decision, a procedure or how a feature works.",
	"# This project's learnings",
	"Each row below is a skill that an earlier session wrote. Compare the task with the rows' triggers and descriptions, and load those that fit: each is `../NAME/SKILL.md`, from this skill's folder.",
	"Sparks keeps the rows in step with `references/registry.toon`. Their fields are name, category, triggers and description.",
	"## Registry",
)}\n`;

/** By folder. A teammate may have neither hooks nor Sparks, so each also says what to do by hand. */
export const OWN_SKILLS: Readonly<Record<string, string>> = {
	learn: skill(
		"learn",
		"Use when the user types /learn, or asks to keep what this session has taught about the project.",
		"# Keep a learning",
		"The subject is whatever the user named, or else what this conversation has taught.",
		steps(
			...WORTH_KEEPING,
			`Look in ${REGISTRY_PATH} for a learning on the same subject, and read it. Update it if yours corrects or extends it. Append to it if yours is related but separate. Only otherwise make a new one.`,
			"Show the user the whole text, and wait for their yes.",
			"Save it with the `sparks_learn` tool, or the `sparks learn` command. Either keeps these files in step. With neither, write it by hand as below.",
		),
		"## Categories and their sections",
		sectionsByCategory(),
		"## By hand",
		"Write `../CATEGORY-SLUG/SKILL.md`, named in lower case with hyphens:",
		[
			"```markdown\n---\nname: CATEGORY-SLUG\ndescription: Use when …\nuser-invocable: false\n---",
			"# Title",
			"**Trigger**: one, another\n**Confidence**: medium\n**Created**: YYYY-MM-DD\n**Updated**: YYYY-MM-DD\n**Version**: 1",
			"The sections.\n```",
		].join("\n\n"),
		"An update keeps Created, sets Updated and adds one to Version. An append is a `---` rule, a `##` title, five such lines of its own and its sections.",
		`Then add or replace its row, \`name|category|triggers|description\`, both in the registry and in \`../${FIND_SKILL}/SKILL.md\`.`,
	),

	find: skill(
		"find",
		"Use when the user types /find, or asks what has been learned about something in this project.",
		"# Find a learning",
		`Use the \`sparks_find\` tool if you have it. Otherwise compare what the user asked for with the rows of ${REGISTRY_PATH}, and read a learning from \`../NAME/SKILL.md\`.`,
		[
			"- One fits: load it, and say what it teaches.",
			"- Several fit: list them, and ask which.",
			"- None fits: say so, and offer /learn.",
			"- Nothing was asked for: list them all by category.",
		].join("\n"),
	),

	"sparks-apply": skill(
		"sparks-apply",
		"Use when starting to build, change or debug anything in this project, before searching its code, unless its learnings are already in the conversation.",
		"# Start from what is known",
		"Earlier sessions left learnings here, and reading one is quicker than finding it out again.",
		steps(
			`Read ${REGISTRY_PATH}. Each row is a name, a category, triggers and when to use it.`,
			"For each row that fits the task, read `../NAME/SKILL.md`. If none fits, carry on without.",
			"Where a learning and the code disagree, trust the code, tell the user, and offer to update the learning with /learn. Do not change one unasked.",
		),
	),
};

export function isOwnSkill(name: string): boolean {
	return name === FIND_SKILL || Object.hasOwn(OWN_SKILLS, name);
}

function skill(name: string, description: string, ...body: readonly string[]): string {
	return `${paragraphs(`---\nname: ${name}\ndescription: ${description}\n---`, ...body)}\n`;
}
