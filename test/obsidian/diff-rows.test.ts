import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diffRows } from "../../src/obsidian/modals/review/diff-rows";

const numbered = (amount, word = "Line") =>
	Array.from({ length: amount }, (_, n) => `${word} ${n + 1}\n`).join("");

const unfolded = (rows) => rows.flatMap((row) => row.folded ?? [row]);

describe("the rows of a diff", () => {
	it("fold all but two lines on each side of a change", () => {
		const rows = diffRows(numbered(20), numbered(20).replace("Line 10", "Row 10"));

		expect(rows.map((row) => (row.folded ? `${row.folded.length} folded` : row.line))).toEqual([
			"7 folded",
			...[8, 9, 10, 11, 12],
			"8 folded",
		]);
	});

	it.each([
		["Rye ferments faster than wheat.", "Rye ferments slower than wheat."],
		["黑麦比小麦发酵得更快，因为它含有更多的酶。", "黑麦比小麦发酵得更慢，因为它含有更多的酶。"],
	])("put %s beside its new wording, among other new lines", (before, after) => {
		expect(diffRows(`Gone.\n${before}\n`, `Salt is new.\n${after}\n`)).toEqual([
			{ before: "Gone." },
			{ line: 1, after: "Salt is new." },
			{ line: 2, before, after },
		]);
	});

	it("are none when only the line endings differ", () => {
		expect(diffRows("a\r\nb\r\n", "a\nb")).toEqual([]);
	});

	it("keep the common ends of texts that differ too much to align", () => {
		const text = (word) => numbered(10, "Top") + numbered(20_000, word) + numbered(10, "End");
		const rows = diffRows(text("Old"), text("New"));

		expect([rows[0].folded.length, rows.length, rows.at(-1).folded.length]).toEqual([8, 40_006, 8]);
	});

	it("hold every line of both texts, in order", () => {
		const lines = fc.array(fc.constantFrom("", "rye bread", "rye breads", "salt", "water"));
		const textOf = (each) => each.map((line) => `${line}\n`).join("");

		fc.assert(
			fc.property(lines, lines, (before, after) => {
				fc.pre(textOf(before) !== textOf(after));

				const rows = unfolded(diffRows(textOf(before), textOf(after)));

				expect(rows.flatMap((row) => row.before ?? [])).toEqual(before);
				expect(rows.flatMap((row) => row.after ?? [])).toEqual(after);
				expect(rows.flatMap((row) => row.line ?? [])).toEqual(after.map((_, n) => n + 1));
			}),
		);
	});
});
