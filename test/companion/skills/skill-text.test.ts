import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { neutralised, restored } from "../../../src/companion/skills/bangs";
import { readRegistry, withRows } from "../../../src/companion/skills/registry";
import { readSkill, skillText } from "../../../src/companion/skills/skill-text";
import { readFrontmatter } from "../../../src/markdown/frontmatter";
import { tidyLines } from "../../../src/markdown/lines";
import { oneLine } from "../../../src/markdown/text";
import { weave } from "../../../src/memory/learnings/paragraphs";
import { tidyTriggers } from "../../../src/memory/learnings/triggers";
import { propertyRuns } from "../../support/property-runs";

const PIECES = [
	"!",
	"`",
	"```",
	"~~~",
	" ",
	"\n",
	"\n\n",
	"ls",
	"&#33;",
	"&#033;",
	"&",
	"$ARGUMENTS",
	"$1",
	"---",
	"# ",
	"- ",
	": ",
	"|",
	'"',
	"hooks",
];
const text = fc
	.array(fc.constantFrom(...PIECES), { maxLength: 25 })
	.map((pieces) => pieces.join(""));
const line = text.map((each) => oneLine(`x${each}`));

const RUNS = /!`|(```|~~~)[ \t]*!/;

describe("an exported learning", () => {
	it("has no form that runs, with or without its arguments, and reads back the same", () => {
		fc.assert(
			fc.property(text, (given) => {
				const safe = neutralised(given);

				expect(safe).not.toMatch(RUNS);
				expect(safe.replace(/\$(ARGUMENTS|\d)/g, "")).not.toMatch(RUNS);
				expect(restored(safe)).toBe(given);
			}),
			propertyRuns(2_000),
		);
	});

	it("keeps the bangs that are harmless", () => {
		const code = "Careful! Use `a !== b`.\n```sh\n#!/bin/sh\n[ ! -f $1 ]\n```";

		expect(neutralised(code)).toBe(code);
	});

	it("has three keys whatever it says, and is read back as it was", () => {
		fc.assert(
			fc.property(line, line, line, text, (title, description, trigger, body) => {
				const lesson = {
					...{ title, description, triggers: tidyTriggers([trigger]), content: tidyLines(body) },
					...{
						category: "ux",
						confidence: "low",
						created: "2026-01-01",
						updated: "2026-01-02",
						version: 2,
					},
				};
				const skill = skillText("ux-a", { lesson });

				expect(skill).not.toMatch(RUNS);
				expect(Object.keys(readFrontmatter(skill).properties)).toEqual([
					"name",
					"description",
					"user-invocable",
				]);
				expect(readSkill("ux-a", skill, undefined).lesson).toEqual(lesson);
			}),
			propertyRuns(150),
		);
	});

	it("is one row of four fields in the registry", () => {
		const row = {
			name: "ux-a",
			category: "ux",
			triggers: "a || b",
			description: "Use when x | !`y`",
		};
		const registry = withRows("", [row]);

		expect(registry.split("|")).toHaveLength(4);
		expect(registry).not.toMatch(RUNS);
		expect(readRegistry(registry).get("ux-a")).toEqual(row);
	});
});

describe("weaving two texts", () => {
	it("leaves a text as it is, and loses no line of either", () => {
		fc.assert(
			fc.property(text.map(tidyLines), text.map(tidyLines), (a, b) => {
				const woven = weave(a, b, () => true);

				expect(weave(a, a, () => false)).toBe(a);
				for (const each of `${a}\n${b}`.split("\n")) expect(woven).toContain(each.trim());
			}),
			propertyRuns(1_000),
		);
	});
});
