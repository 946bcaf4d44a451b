import fc from "fast-check";
import { expect, test } from "vitest";
import { headingOf, passagesOf, proseStartOf } from "../../src/search/passages";
import { propertyRuns } from "../support/property-runs";

function outline(text) {
	return [...passagesOf(text)].map((passage) => [
		passage.line,
		headingOf(text, passage),
		text.slice(proseStartOf(text, passage), passage.end).trim(),
	]);
}

test("a passage lies under one heading, which is never one in a code block", () => {
	const text = "---\na: b\n---\nLead\n\n# Title\n## One ##\r\nText\n```\n# comment\n```\n## C#\n";

	expect(outline(text)).toEqual([
		[4, undefined, "Lead"],
		[6, "One", "Text\n```\n# comment\n```"],
		[12, "C#", "## C#"],
	]);
});

test("an underlined line is a heading, but a rule below a list or a gap makes none", () => {
	const text = "Lead\n\nOne\r\n===\r\nText\n\n- item\n---\n\nTwo\n---\nMore\n\n---\nEnd\n";

	expect(outline(text)).toEqual([
		[1, undefined, "Lead"],
		[3, "One", "Text\n\n- item\n---"],
		[10, "Two", "More\n\n---\nEnd"],
	]);
});

test("a long line is cut after a sentence", () => {
	const bodies = outline("This is one sentence of many. ".repeat(200)).map(([, , body]) => body);

	expect(bodies.length).toBeGreaterThan(4);
	for (const body of bodies) expect(body).toMatch(/^This .*many\.$/);
});

test("passages are short, and hold every character of the body once", () => {
	const part = fc.constantFrom(
		"\n",
		"\n\n",
		"\n# H\n",
		"\n===\n",
		"word ",
		"𠮷".repeat(401),
		"x. ".repeat(150),
		"\n```\n",
	);

	fc.assert(
		fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
			const text = parts.join("");
			const slices = [...passagesOf(text)].map(({ start, end }) => text.slice(start, end));

			expect(slices.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
			expect(slices.filter((slice) => slice.length > 1_200 || !slice.isWellFormed())).toEqual([]);
		}),
		propertyRuns(200),
	);
});
