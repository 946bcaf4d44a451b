import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");
const bundle = read("main.js");

/** Each match in its surroundings, which a failure can print as it could not the whole bundle. */
function occurrences(pattern) {
	return [...bundle.matchAll(pattern)].map(({ index }) => bundle.slice(index - 60, index + 60));
}

describe("main.js", () => {
	it("carries the licences of the libraries in it", () => {
		expect(bundle).toMatch(/^Bundled: minisearch\n\nCopyright [^]*^Bundled: zod\n\nMIT License/m);
	});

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

describe("manifest.json", () => {
	it("agrees with package.json and versions.json", () => {
		const { version, minAppVersion } = JSON.parse(read("manifest.json"));

		expect(JSON.parse(read("package.json")).version).toBe(version);
		expect(JSON.parse(read("versions.json"))[version]).toBe(minAppVersion);
	});
});
