import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutLoneReturns } from "../../src/markdown/lone-returns";
import { decodeText, encodeLike, encodeText } from "../../src/markdown/text";
import { propertyRuns } from "../support/property-runs";

const saved = (before: string, edit: (text: string) => string) => {
	const bytes = encodeText(before);

	return Buffer.from(encodeLike(bytes, edit(decodeText(bytes).text))).toString();
};

const lines = fc.string({ unit: fc.constantFrom("a", "b", "\r", "\n", "\r\n"), maxLength: 20 });

test.each([
	["a\rb\r", "z\ra\rb\rc\r"],
	["\uFEFFa\rb\r", "\uFEFFz\ra\rb\rc\r"],
	["a\rb\r\n\na\n", "z\na\rb\r\n\na\nc\n"],
])("lines added to %j leave the others as they were", (before, after) => {
	expect(saved(before, (text) => `z\n${text}c\n`)).toBe(after);
});

test("a text that is read and saved has the same bytes", () => {
	fc.assert(
		fc.property(lines, (text) => saved(text, (same) => same) === text),
		propertyRuns(500),
	);
});

test("an edited text is read back with the lines that it was given", () => {
	const split = (text: string) => text.split(/\r\n?|\n/);

	fc.assert(
		fc.property(lines, lines.map(withoutLoneReturns), (before, edited) => {
			expect(split(saved(before, () => edited))).toEqual(split(edited));
		}),
		propertyRuns(1000),
	);
});
