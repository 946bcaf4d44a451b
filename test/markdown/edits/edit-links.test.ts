import fc from "fast-check";
import { expect, test } from "vitest";
import { retargetLinks } from "../../../src/markdown/edits/edit-links";
import { parseNote } from "../../../src/markdown/parse-note";
import { propertyRuns } from "../../support/property-runs";

const retarget = (text: string, path: string, label?: string) =>
	retargetLinks(text, (link) =>
		/^(A|Ä)( a|\(a\))?(\.md)?$/.test(link.path) ? { path, label } : undefined,
	);

test.each([
	["[[A]] [[Z]]", "B", "[[B]] [[Z]]"],
	["![[A#h|x]]", "d/B b", "![[d/B b#h|x]]"],
	["[[ A | x ]]", "B", "[[ B | x ]]"],
	["[[A#^id]]", "$& $1", "[[$& $1#^id]]"],
	["| h |\n|---|\n| [[A\\|x]] |", "B", "| h |\n|---|\n| [[B\\|x]] |"],
	["[t](A.md)", "B (b) 5%.md", "[t](B%20%28b%29%205%25.md)"],
	['[t]( A%20a.md#h%20i "title" )', "Ü & b.md", '[t]( Ü%20&%20b.md#h%20i "title" )'],
	["[t](A(a).md)", "B (b).md", "[t](B%20(b).md)"],
	["[t](A(a).md)", "B).md", "[t](B%29.md)"],
	["[t](%C3%84.md)", "Ü.md", "[t](%C3%9C.md)"],
	["[t](<A a.md#h i>)", "B (b).md", "[t](<B (b).md#h i>)"],
	["[![alt](A.md)](A.md)", "B.md", "[![alt](B.md)](B.md)"],
	["[`](A.md)`](A.md)", "B.md", "[`](A.md)`](B.md)"],
	['---\r\nr: "[[A#h|x]]" # [[A]]\r\n---\r\n', "B", '---\r\nr: "[[B#h|x]]" # [[A]]\r\n---\r\n'],
	["---\nr: ['[[A]]', A]\n---\n[[A]]", "It's", "---\nr: ['[[It''s]]', A]\n---\n[[It's]]"],
	['---\nr:\n  - to: "[t](A.md)"\n---\n', "B b.md", '---\nr:\n  - to: "[t](B%20b.md)"\n---\n'],
	["---\nt: a: b\n---\n[[A]]", "B", "---\nt: a: b\n---\n[[B]]"],
])("%j is pointed at %j", (before, path, after) => {
	expect(retarget(before, path).text).toBe(after);
});

test.each([
	["[[A]]", "[[B|A]]"],
	["[[A#h]]", "[[B#h|A]]"],
	["[[A|own]]", "[[B|own]]"],
	["[own](A)", "[own](B)"],
	["a | [[A]]", "a | [[B|A]]"],
	["> h | [[A]]\r\n> --|--\r\n> x | [[A]]", "> h | [[B\\|A]]\r\n> --|--\r\n> x | [[B\\|A]]"],
])("a label is added only where none is: %j", (before, after) => {
	expect(retarget(before, "B", "A").text).toBe(after);
});

test.each([
	["`[[A]]`\n\n```\n[[A]]\n```\n\n<!-- [[A]] --> $[[A]]$", "B"],
	['---\nr: "see [[A]]"\n---\n', "B"],
	["[[A]]", "B|C"],
	["[[A]]", "B]]"],
	["[[A]] [t](A)", "C#"],
	["[t](A)", "re: B"],
])("%j is not pointed at %j", (text, path) => {
	expect(retarget(text, path)).toEqual({ text, links: [] });
});

test("tells where each link stands", () => {
	const text =
		'---\nr: "[[A]]"\n---\n[[A]] [[#h]]\n\n<!-- sparks:begin x -->\n[[A]]\n<!-- sparks:end x -->\n';

	expect(retargetLinks(text, () => ({ path: "B" })).links).toMatchObject([
		{ key: "r", generated: false },
		{ line: 4, generated: false },
		{ line: 7, generated: true },
	]);
});

test("in any note, only the bytes of the chosen paths change", () => {
	const forms = ["[[@]]", "![[@#h]]", "[[ @\\|x]]", "[t](@#h)", '![t](<@> "A")', "[![a](@)](@)"];
	const decoys = ["A", "`[[A]]`", "[[Z#A]]", "[A](Z)", "\\[[A]]", "😀", "\n\n```\n[[A]]\n```\n\n"];
	const breaks = fc.constantFrom(
		" ",
		"\n",
		"\r\n",
		"\n\n- ",
		"\n\n> ",
		"\n\n## ",
		"\n\nh|i\n-|-\n",
	);
	const name = fc.stringMatching(/^[B-Yé数][ a-z%()&'é数.]{0,8}[a-z]$/);

	const property = fc.property(
		fc.array(fc.tuple(fc.constantFrom(...forms, ...decoys), breaks)),
		fc.constantFrom("", '---\nr: ["[[@|A]]", A] # [[A]]\n---\n'),
		name,
		(parts, head, path) => {
			const template = head + parts.flat().join("");
			const before = template.replaceAll("@", "A");
			const { text, links } = retarget(before, path);

			const targets = (note: string) => {
				const { links, propertyLinks } = parseNote(note);

				return [...propertyLinks, ...links].map(({ link }) => link);
			};

			const around = template.split("@").map((part) => part.replace(/[[\]()\\|]/g, "\\$&"));

			expect(text).toMatch(new RegExp(`^${around.join("[B-Yé数][^#|\\]\\n]*?")}$`));
			expect(links).toHaveLength(around.length - 1);
			expect(targets(text)).toEqual(targets(before).map((link) => link.replace(/^A/, () => path)));
		},
	);

	fc.assert(property, propertyRuns(300));
});
