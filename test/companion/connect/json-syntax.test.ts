import fc from "fast-check";
import { expect, it } from "vitest";
import { jsonSyntax } from "../../../src/companion/connect/json-syntax";

const { read, set } = jsonSyntax(true);
const gap = fc.constantFrom("", " ", "\n\t", "\r\n  ", " /* a, } */ ", " // b, }\n");
const commentsIn = (text: string) => text.match(/\/\* a|\/\/ b/g);

it("adds or removes any member of any layout, and keeps every comment", () => {
	const layouts = fc.array(fc.tuple(gap, gap), { maxLength: 3 });

	fc.assert(
		fc.property(layouts, fc.boolean(), gap, fc.nat(3), (gaps, trailing, last, chosen) => {
			const members = gaps.map(([before, after], at) => `${before}"k${at}": ${at}${after}`);
			const text = `{${members.join(",")}${trailing && members.length > 0 ? "," : ""}${last}}`;
			const data = read(text) as object;

			for (const [key, value] of [
				["new", { a: [1] }],
				[`k${chosen}`, undefined],
			] as const) {
				const edited = set(text, [key], value);

				expect(read(edited)).toEqual({ ...data, [key]: value });
				expect(commentsIn(edited)).toEqual(commentsIn(text));
			}
		}),
		{ numRuns: 500, seed: 1 },
	);
});
