import fc from "fast-check";
import { expect, test } from "vitest";
import { eachWord, isOverlay, tokensOf } from "../../src/search/words";
import { propertyRuns } from "../support/property-runs";

const words = (text) => tokensOf(text).map((token) => token.text);

test.each([
	["Café STRASSE Straße Łódź", ["cafe", "strasse", "strasse", "lodz"]],
	["Cafe\u0301 Sil\xadbe ＡＢＣ", ["cafe", "silbe", "abc"]],
	["C, C++ and C#.", ["c", "c++", "and", "c#"]],
	["Notepad++ a+b", ["notepad", "notepad++", "a", "b"]],
	["node.js", ["node", "js", "nodejs"]],
	["v1.2 3.14", ["v1", "2", "v1.2", "3", "14", "3.14"]],
	["parseHTTPHeader", ["parsehttpheader", "parse", "http", "header"]],
	["用Rust写库", ["用", "rust", "写", "库", "写库"]],
	["がき。ｶﾞｷ", ["が", "き", "がき", "ガ", "キ", "ガキ"]],
	["हिन्दी भाषा", ["हिन्दी", "भाषा"]],
	["Ёлка мой", ["елка", "мой"]],
	["[[A|b]] 👍️ **c**", ["a", "b", "c"]],
	[`${"x".repeat(65)} y`, ["x".repeat(64), "y"]],
])("%s", (text, expected) => {
	expect(words(text)).toEqual(expected);
});

test("a token says where it was written", () => {
	const text = "Ünï 𠮷野 e-mail";

	expect(tokensOf(text).map(({ start, end }) => text.slice(start, end))).toEqual([
		...["Ünï", "𠮷", "野", "𠮷野"],
		...["e", "mail", "e-mail"],
	]);
});

test("eachWord gives what tokensOf does", () => {
	const pieces = [..."azAZ09 .-_#+^@[`{,\n\x7fé\xad\u0301“知я𠮷", "word", "x".repeat(63)];

	fc.assert(
		fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
			const text = parts.join("");
			const visited = [];

			eachWord(text, (source, start, end, over) => visited.push([source.slice(start, end), over]));
			expect(visited).toEqual(tokensOf(text).map((token) => [token.text, isOverlay(token)]));
		}),
		propertyRuns(3_000),
	);
});
