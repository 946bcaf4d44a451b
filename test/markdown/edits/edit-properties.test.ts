import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
	addToProperty,
	replaceValues,
	setProperties,
} from "../../../src/markdown/edits/edit-properties";
import { UneditableProperties } from "../../../src/markdown/edits/property-block";
import { readFrontmatter } from "../../../src/markdown/frontmatter";
import { propertyRuns } from "../../support/property-runs";

const note = (yaml: string) => `---\n${yaml}\n---\n\nk: Body.\n`;
const crlf = (text: string) => text.replaceAll("\n", "\r\n");

/** The edit must give the same result with either line ending. */
function expectEdit(edit: (text: string) => string, before: string, after: string) {
	expect(edit(note(before))).toBe(note(after));
	expect(edit(crlf(note(before)))).toBe(crlf(note(after)));
}

describe("setProperties", () => {
	test("changes one line, beside a comment and a quoted link", () => {
		const others = 'd: 2026-03-16 # keep\np: "[[A]]"';

		expectEdit((text) => setProperties(text, { k: "b" }), `k: a\n${others}`, `k: b\n${others}`);
	});

	test.each([
		["k:   old   # why", "new", "k:   new   # why"],
		['k: "old"', "new", 'k: "new"'],
		["k: 'old'", "it's", "k: 'it''s'"],
		["K: old", "new", "K: new"],
		['"k" : old', "new", '"k" : new'],
		["k: old", "2026-12-01", "k: 2026-12-01"],
		["k: old", "Dune: Part Two", 'k: "Dune: Part Two"'],
		["k: old", "[[A]]", 'k: "[[A]]"'],
		["k: old", "1984", 'k: "1984"'],
		["k: old", "one\n---\ntwo", 'k: "one\\n---\\ntwo"'],
		["k: old", "$& $1", "k: $& $1"],
		['k: "old"', 7, "k: 7"],
		["k: old # why", ["a", "b, c"], 'k: [a, "b, c"] # why'],
		["k: old", { a: [1] }, "k: {a: [1]}"],
		["k:", "new", "k: new"],
		["k: # why", "new", "k: new # why"],
		["k: # why\nz: 1", ["a"], "k: # why\n  - a\nz: 1"],
		["k: |\n  one\n  two\n\nz: 1", "new", "k: new\n\nz: 1"],
		["k: # why\n  - a\n  - b\n# of z\nz: 1", "new", "k: new # why\n# of z\nz: 1"],
		["k:\n  - a", [], "k: []"],
		["k:\n- a # 1\n- b # 2\n- c # 3", ["b", "x", "c"], "k:\n- b # 2\n- x\n- c # 3"],
		["k: [ a,'b',c ]", ["b", "c", "d"], "k: [ 'b',c,d ]"],
		["a: 1\n\n# end", "new", "a: 1\nk: new\n\n# end"],
		["  a: 1", ["x"], "  a: 1\n  k:\n    - x"],
		["a:\n- 1", ["x"], "a:\n- 1\nk:\n- x"],
		["a: [1]", ["x"], "a: [1]\nk: [x]"],
		["a: |+\n  text\n", "new", "a: |+\n  text\n\nk: new"],
		["# only this", "new", "# only this\nk: new"],
		['{"a": 1}', ["x"], '{"a": 1, "k": ["x"]}'],
		['{\n  "a": 1\n}', "x", '{\n  "a": 1,\n  "k": "x"\n}'],
		["{}", "x", "{k: x}"],
		["a: 1\n# stays\nk: # goes\n  - x\n\nz: 1", null, "a: 1\n# stays\n\nz: 1"],
		['{"a": 1, "k": 2}', null, '{"a": 1}'],
	])("in %j, sets %j", (before, k, after) => {
		expectEdit((text) => setProperties(text, { k }), before, after);
	});

	test.each([
		["Text.\n", "---\nk: v\n---\nText.\n"],
		["Text.\r\n", "---\r\nk: v\r\n---\r\nText.\r\n"],
		["", "---\nk: v\n---\n"],
		["---\n---", "---\nk: v\n---"],
	])("gives %j a block", (before, after) => {
		expect(setProperties(before, { k: "v" })).toBe(after);
	});

	test("writes nothing for a value that is there, or a key that is not", () => {
		expect(setProperties(note("k: [ 'a' ]"), { k: ["a"], gone: null })).toBe(note("k: [ 'a' ]"));
		expect(setProperties("Text.", { gone: null })).toBe("Text.");
	});

	test.each([
		["a: 1\ntitle: Dune: Part Two", /not valid YAML, on line 3/],
		["k: &shared old\nz: *shared", /anchor/],
	])("refuses %j, and says why", (yaml, reason) => {
		const edit = () => setProperties(note(yaml), { k: "new" });

		expect(edit).toThrow(UneditableProperties);
		expect(edit).toThrow(reason);
	});
});

test.each([
	["k: [a]", "k: [a, b]"],
	["k: []", "k: [b]"],
	['k: ["a"] # why', 'k: ["a", "b"] # why'],
	["k: a", "k: [a, b]"],
	["k: b", "k: b"],
	["k:", "k:\n  - b"],
	["k:\n    - 'a' # why\nz: 1", "k:\n    - 'a' # why\n    - 'b'\nz: 1"],
	["k:\n  - path: a\n    page: 3", "k:\n  - path: a\n    page: 3\n  - b"],
	["k: [\n  a # why\n  ]", "k: [\n  a, # why\n  b\n  ]"],
	["k: [\n  a,\n  ]", "k: [\n  a,\n  b,\n  ]"],
])("addToProperty on %j", (before, after) => {
	expectEdit((text) => addToProperty(text, "k", ["b", "b"]), before, after);
});

test.each([
	["k: [a, b, c]", ["a", "c"], "k: [a, c]"],
	["k: [a, b]", ["a"], "k: [a]"],
	["k: b", [], "k: []"],
	["k: [a, # why\n  b]", ["a"], "k: [a # why\n  ]"],
	["k:\n  - a # why\n  -\n    b\n  # last\n  - c", ["a", "c"], "k:\n  - a # why\n  # last\n  - c"],
])("dropping an item of %j", (before, left, after) => {
	expectEdit((text) => setProperties(text, { k: left }), before, after);
});

test("replaceValues reaches every depth, and keeps each value's quotes", () => {
	expectEdit(
		(text) => replaceValues(text, (value, key) => (key === "k" ? `${value},x` : undefined)),
		"a: 1\nk:\n  - 'a' # why\n  - [b]\n  - path: 007\n  -",
		"a: 1\nk:\n  - 'a,x' # why\n  - [\"b,x\"]\n  - path: 007,x\n  -",
	);
});

describe("any edit", () => {
	const written = fc.constantFrom(
		"",
		" # blank",
		" plain # why",
		' "[[A]]"',
		" 'it''s'",
		" 2026-03-16",
		" long\n  text",
		" |\n  text\n  # more",
		" >-\n  text",
		" []",
		" [a,  'b' ]",
		" [\n  a, # 1\n  b # 2\n  ]",
		" # list\n  - a # 1\n\n  # 2\n  - b",
		"\n- a\n-\n- x: 1\n  y:",
		"\n  x: 1\n  y: [a]",
		" {x: 1}",
	);

	const scalar = fc.oneof(
		fc.constantFrom("a", "b", "---", "- a", "a: b", "#a", "null", " a", "a\r\nb", "😀"),
		fc.string({ unit: "binary", maxLength: 6 }),
		fc.string({ maxLength: 6 }),
		fc.integer(),
		fc.boolean(),
	);

	const value = fc.oneof(scalar, fc.array(scalar), fc.record({ x: scalar }), fc.constant(null));
	const filler = fc.constantFrom("", "\n", "# between\n");

	test("changes only its own property's bytes, and reads back", () => {
		const property = fc.property(
			fc.array(fc.tuple(written, filler), { minLength: 1, maxLength: 4 }),
			fc.nat(4),
			value,
			fc.constantFrom((text) => text, crlf),
			(entries, chosen, wanted, inStyle) => {
				const lines = entries.flatMap(([yaml, gap], index) => [`k${index}:${yaml}\n`, gap]);
				const at = Math.min(chosen * 2, lines.length - 1);
				const own = chosen < entries.length ? 1 : 0;
				const head = inStyle(`---\n${lines.slice(0, at).join("")}`);
				const tail = inStyle(`${lines.slice(at + own).join("")}---\nk0: Body.\n`);
				const before = head + inStyle(own ? lines[at] : "") + tail;

				const after = setProperties(before, { [`k${chosen}`]: wanted });
				const expected = { ...readFrontmatter(before).properties, [`k${chosen}`]: wanted };

				if (wanted === null) delete expected[`k${chosen}`];

				expect(readFrontmatter(after).properties ?? {}).toEqual(expected);
				expect(after.slice(0, head.length)).toBe(head);
				expect(after.slice(-tail.length)).toBe(tail);
				expect(inStyle(after.replaceAll("\r\n", "\n"))).toBe(after);
			},
		);

		fc.assert(property, propertyRuns(500));
	});

	test("that adds an item is undone, byte for byte, by removing it", () => {
		const lists = written.filter((yaml) => /^ \[|- /.test(yaml));

		const property = fc.property(lists, fc.string(), (yaml, suffix) => {
			const before = note(`k:${yaml}\nz: 1`);
			const added = addToProperty(before, "k", [`new${suffix}`]);
			const items = readFrontmatter(added).properties.k;

			expect(items.at(-1)).toBe(`new${suffix}`);
			expect(setProperties(added, { k: items.slice(0, -1) })).toBe(before);
		});

		fc.assert(property, propertyRuns(200));
	});
});
