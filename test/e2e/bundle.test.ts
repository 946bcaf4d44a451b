import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const bundle = readFileSync(new URL("../../main.js", import.meta.url), "utf8");

/** Each match in its surroundings, which a failure can print as it could not the whole bundle. */
function occurrences(pattern) {
	return [...bundle.matchAll(pattern)].map(({ index }) => bundle.slice(index - 60, index + 60));
}

describe("main.js", () => {
	it("is under 3 MB", () => {
		expect(Buffer.byteLength(bundle)).toBeLessThan(3_000_000);
	});

	it.each([
		["import() of a Node module, which fails in Obsidian", /\bimport\(\s*["'`]node:/g],
		["eval, which the store refuses", /\beval\(/g],
		["new Function, which the store refuses", /\bnew Function\(/g],
	])("holds no %s", (_, pattern) => {
		expect(occurrences(pattern)).toEqual([]);
	});
});
