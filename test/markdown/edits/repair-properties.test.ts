import { expect, test } from "vitest";
import { repairProperties } from "../../../src/markdown/edits/repair-properties";

const note = (yaml: string) => `---\r\nd: 2026-03-16 # keep\r\n${yaml}\r\n---\r\nBody: a: b\r\n`;

test.each([
	["title: Dune: Part Two", 'title: "Dune: Part Two"'],
	["title:  Dune: Part Two  # film", 'title:  "Dune: Part Two"  # film'],
	["title: Bug: issue #42", 'title: "Bug: issue #42"'],
	['title: He said: "go" \\o', 'title: "He said: \\"go\\" \\\\o"'],
	["title: To do:", 'title: "To do:"'],
	["author: @ada\r\n标题: `a` b", 'author: "@ada"\r\n标题: "`a` b"'],
	["title: **Bold** claim", 'title: "**Bold** claim"'],
	["title: [Draft] Plan", 'title: "[Draft] Plan"'],
	['title: "Dune" reviewed', 'title: "\\"Dune\\" reviewed"'],
	["related: [[A]], [[B|b]]", 'related: ["[[A]]", "[[B|b]]"]'],
	["a: b: c\r\nk: |\r\n  x: y: z", 'a: "b: c"\r\nk: |\r\n  x: y: z'],
	["a: b: c\r\nk: [x,\r\n  y]", 'a: "b: c"\r\nk: [x,\r\n  y]'],
	["a: &x 1\r\nb: *x\r\nc: d: e", 'a: &x 1\r\nb: *x\r\nc: "d: e"'],
])("mends %j", (before, after) => {
	expect(repairProperties(note(before))).toBe(note(after));
});

test.each([
	"title: Fine",
	'title: "Unclosed',
	"tags: [a, b",
	"tags: [a, b] c",
	"a: 1\r\na: 2",
	"title: Dune: Part\r\n  Two",
	"title: Dune: Part Two\r\nstray words",
])("leaves %j alone", (yaml) => {
	expect(repairProperties(note(yaml))).toBeUndefined();
});

test.each(["\n\n---\n", "--- \n", " ---\n"])("mends the opening %j", (opening) => {
	expect(repairProperties(`${opening}title: A\n---\nBody`)).toBe("---\ntitle: A\n---\nBody");
});

test.each(["# Title\n---\ntitle: A\n---\n", "---\ntitle: A\n\nBody"])(
	"moves no fence in %j",
	(text) => {
		expect(repairProperties(text)).toBeUndefined();
	},
);
