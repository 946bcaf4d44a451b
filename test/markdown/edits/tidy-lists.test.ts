import { expect, test } from "vitest";
import { tidyLists } from "../../../src/markdown/edits/tidy-lists";

const note = (yaml: string) => `---\ntitle: '#A' # keep\n${yaml}\n---\n#inline\n`;

test.each([
	["tags: project # why", "tags: [project] # why"],
	["tags: a, b", "tags: [a, b]"],
	['tags: "#a #b/c"', 'tags: ["a", "b/c"]'],
	["tags: machine learning", "tags: [machine learning]"],
	["tags: 007", 'tags: ["007"]'],
	["tags: ['#a',  b]", "tags: ['a',  b]"],
	['tags:\n- "#a" # why\n- b', 'tags:\n- "a" # why\n- b'],
	["aliases: King, Jr.", 'aliases: ["King, Jr."]'],
	["sources: raw/a.md", "sources: [raw/a.md]"],
	["sources: raw/a b.md, https://go.dev/x", "sources: [raw/a b.md, https://go.dev/x]"],
	["sources: A talk, in March", 'sources: ["A talk, in March"]'],
	["sources: [[s]]", 'sources: ["[[s]]"]'],
	["sources:\n  - [[s|a, b]]", 'sources:\n  - "[[s|a, b]]"'],
])("tidies %j, once", (before, after) => {
	expect(tidyLists(note(before))).toEqual({ text: note(after), tidied: 1 });
	expect(tidyLists(note(after))).toEqual({ text: note(after), tidied: 0 });
});

test.each([
	"tags:",
	"tags: # none",
	'tags: ""',
	"tags: &t a\nz: *t",
	"tags: a\nb: c: d",
	"z: a, b",
])("leaves %j alone", (yaml) => {
	expect(tidyLists(note(yaml))).toEqual({ text: note(yaml), tidied: 0 });
});

test("gives no block to a note that has none", () => {
	expect(tidyLists("tags: a\n")).toEqual({ text: "tags: a\n", tidied: 0 });
});
