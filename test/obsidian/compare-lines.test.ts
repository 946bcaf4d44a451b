import { describe, expect, it } from "vitest";
import { compareLines } from "../../src/obsidian/modals/fixes/compare-lines";

function marked(before, after) {
	return Object.values(compareLines(before, after)).map((side) =>
		side.map(({ text, changed }) => (changed ? `«${text}»` : text)).join(""),
	);
}

describe("an edit's two sides", () => {
	it("mark each change, and nothing between", () => {
		expect(marked("[[Sour]] or [[Biga]]", "[[Levain|Sour]] or [[Poolish|Biga]]")).toEqual([
			"[[Sour]] or [[Biga]]",
			"[[«Levain|»Sour]] or [[«Poolish|»Biga]]",
		]);
	});

	it("keep only the surroundings of a change in a long line, in whole characters", () => {
		const filler = "🌾".repeat(5000);
		const sides = marked(`${filler} old ${filler}`, `${filler} new ${filler}`);

		expect(sides[0]).toMatch(/^…(🌾){30,50} «old» (🌾){30,50}…$/u);
		expect(sides[1]).toContain(" «new» ");
	});

	it("are bounded when nothing is alike", () => {
		const words = (letter) => Array.from({ length: 5000 }, (_, n) => letter + n).join(" ");

		expect(marked(words("a"), words("b")).map(({ length }) => length)).toEqual([2002, 2002]);
	});
});
