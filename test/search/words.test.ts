import { expect, test } from "vitest";
import { tokensOf } from "../../src/search/words";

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
