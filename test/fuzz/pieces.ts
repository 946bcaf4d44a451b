import fc from "fast-check";

/** What the parsers give a meaning to, and characters that trip up careless code. */
export const PIECES = [
	...[" ", "\t", "\n", "\n\n", "\r\n", " \n", "\u00a0", "\u2028", "\uFEFF", "\0"],
	...["a", "a ", "a\n", "A", "1", "1.", "é", "e\u0301", "库", "𠮷", "\ud800", "İ", "__proto__"],
	...[
		"#",
		"# ",
		"## a\n",
		"-",
		"- ",
		"- a\n",
		"- [ ] ",
		"- [ ] a\n",
		"*",
		"_",
		"=",
		"~",
		"+",
		"---\n",
	],
	...[">", "> ", "> a\n", "> [!note] ", "|", "| a ", "|---", "`", "```\n", "$", "$$", "%%", "\\"],
	...["[", "]", "[[", "]]", "[[a]]", "![[", "[a](", "](", "(", ")", "[^", "[^1]: ", "^", "{", "}"],
	...["<", "<a ", "</a>", "<!--", "-->", "&", "&a;", "*a", "!", "?", "/", "@", "%"],
	...[".", ". ", "...", ",", ":", ": ", "a: ", "a: b\n", "a = ", '"', "'", "“", "”", '"a b c d" '],
	...["—", "— a", "https://a.b/", "raw/a.md", "2026-12-01", "source: ", "password="],
	...["<!-- sparks:begin a -->\n", "<!-- sparks:end a -->\n", "<!-- sparks:keep -->\n"],
];

export const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
