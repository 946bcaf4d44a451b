import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NEW_INBOX, removeEntries, splitInbox } from "../../../src/markdown/captures/inbox";

const rawsOf = (text, options) => splitInbox(text, options).entries.map(({ raw }) => raw);

const without = (text, ...indexes) =>
	removeEntries(
		text,
		splitInbox(text).entries.filter((_, index) => indexes.includes(index)),
	);

const CLIPPING =
	"---\ntitle: Dune: Part Two\nsource: https://example.com\ntags:\n  - film\n---\nBody";
const GO_HEADER =
	"# Inbox\n\nDrop captures here, with `---` as a line.\nThe first line can be (YYYY-MM-DD), a date;\notherwise today is used.\n\nRun `sparks ingest --prepare` for the entries.\n\n";

describe("splitInbox", () => {
	it("gives each entry's text, date and line", () => {
		expect(
			splitInbox("# Inbox\n\n---\n\n## Dec 1, 2026\n\nFirst\n\n---\n  second\n"),
		).toMatchObject({
			entries: [
				{ raw: "## Dec 1, 2026\n\nFirst", content: "First", date: "2026-12-01", line: 5 },
				{ raw: "  second", content: "second", date: undefined, line: 10 },
			],
			warnings: [],
		});
	});

	it.each(["---", "--- ", "----", "***", "___", "* * *", "---\n\n---"])(
		"parts entries at %j",
		(rule) => {
			expect(rawsOf(`one\n${rule}\ntwo`)).toEqual(["one", "two"]);
		},
	);

	it("reads CRLF and mixed endings as LF", () => {
		expect(rawsOf("---\r\na\r\nb\n---\r\n\r\nc\r\n")).toEqual(["a\nb", "c"]);
	});

	it.each([
		["a code fence", "a\n```yaml\n---\nb\n---\n```"],
		["a fence in a longer one", "````\n```\n---\n```\n````"],
		["a fence in a list", "- ```\n  a\n  ```\n\n  ---"],
		["a comment", "a\n<!--\n---\n-->"],
		["a clipping", CLIPPING],
	])("keeps %s in one entry", (_name, entry) => {
		expect(rawsOf(`${NEW_INBOX}first\n\n---\n\n${entry}\n\n---\n\nlast`)).toEqual([
			"first",
			entry,
			"last",
		]);
	});

	it("starts an entry at a clipping's own fence", () => {
		expect(rawsOf(`first\n${CLIPPING}`)).toEqual(["first", CLIPPING]);
		expect(rawsOf(CLIPPING)).toEqual([CLIPPING]);
	});

	it.each([
		"first",
		"book: Dune",
		"book: Dune\nauthor: Herbert",
		"TODO: x",
		"idea: x\ntags: y",
		"- a\n- b",
		"# Title\ntags: x",
		"Bob: call him back soon",
	])("takes %j between rules for a capture, even at the top", (entry) => {
		expect(rawsOf(`---\n${entry}\n---\nnext`)).toEqual([entry, "next"]);
		expect(rawsOf(`${NEW_INBOX}a\n---\n${entry}\n---\nnext`)).toEqual(["a", entry, "next"]);
	});

	it("ends an unclosed fence at the next rule, and says so", () => {
		const { entries, warnings } = splitInbox("a\n```js\nb\n---\nc");

		expect(entries.map(({ raw }) => raw)).toEqual(["a\n```js\nb", "c"]);
		expect(warnings).toEqual([expect.stringContaining("code fence at line 2")]);
	});

	it.each([
		NEW_INBOX,
		`${GO_HEADER}---\n\n`,
		"---\ntags: [inbox]\n---\n",
		"---\nsticker: tray\n\n---\n# 📥 Inbox\n",
		'---\n{"a": 1}\n---\n',
		"# Scratch\n<!-- Type\nbelow -->\n%% or here %%\n---\n",
	])("takes %j for a header", (header) => {
		for (const preamble of ["entry", "header"]) {
			expect(splitInbox(header, { preamble })).toEqual({ entries: [], warnings: [] });
		}

		expect(rawsOf(`${header}a`)).toEqual(["a"]);
	});

	it("offers text above the first rule, wherever in the header it was typed", () => {
		expect(rawsOf(`top\n${GO_HEADER.trimEnd()}\nbottom\n---\na`)).toEqual(["top", "bottom", "a"]);
		expect(rawsOf("# Meeting\n\nNotes")).toEqual(["# Meeting\n\nNotes"]);
		expect(rawsOf("<!-- a --> b")).toEqual(["<!-- a --> b"]);
	});

	it("keeps such text as header when asked to, and says so", () => {
		const { entries, warnings } = splitInbox(`${GO_HEADER}Mine\n---\na`, { preamble: "header" });

		expect(entries.map(({ raw }) => raw)).toEqual(["a"]);
		expect(warnings).toEqual([expect.stringContaining("line 9")]);
	});

	it.each(["2026-13-45", "03/04/2026"])("keeps %s as text, with a warning", (line) => {
		expect(splitInbox(`${line}\ntext`).entries).toMatchObject([
			{ content: `${line}\ntext`, date: undefined, dateWarning: expect.stringContaining(line) },
		]);
	});

	it("offers a date that stands alone", () => {
		expect(splitInbox("# 2026-12-01\n---\n").entries).toMatchObject([
			{ content: "# 2026-12-01", date: "2026-12-01" },
		]);
	});

	it("keeps an 11 MB line between its neighbours", () => {
		const image = `![](data:image/png;base64,${"A".repeat(11e6)})`;

		expect(rawsOf(`a\n---\n${image}\n---\nb`).map((raw) => raw.length)).toEqual([
			1,
			image.length,
			1,
		]);
	});
});

describe("removeEntries", () => {
	it("leaves a cleared inbox as it was new", () => {
		expect(without(`${NEW_INBOX}a\n\n---\n\nb`, 0, 1)).toBe(NEW_INBOX);
		expect(without("a\n---\nb\n", 0, 1)).toBe("");
	});

	it("keeps the properties and the other entries byte for byte", () => {
		const header = "---\r\ntags: x # mine\r\n---\r\n# Inbox\n***\r\n";

		expect(without(`${header}a  \r\n---\nb\n----\r\nc`, 1)).toBe(`${header}a  \r\n---\nc`);
	});

	it("removes one of two entries with the same text", () => {
		expect(without("---\nsame\n---\nother\n---\nsame\n", 0)).toBe("---\nother\n---\nsame\n");
	});

	it("puts a rule, in the file's endings, where a clipping's fence was the only one", () => {
		const text = `a\n${CLIPPING}\n---\nb`.replaceAll("\n", "\r\n");

		expect(without(text, 1)).toBe("a\r\n\r\n---\r\n\r\nb");
	});

	const header = fc.constantFrom(
		"",
		"\n",
		"---\n",
		"***\n",
		NEW_INBOX,
		GO_HEADER,
		"# Scratch\n",
		"<!-- c -->\n",
		"---\ntags: x\n---\n",
		"---\nk: v\n---\n# Inbox\n\n---\n",
	);
	const line = fc.constantFrom(
		"text",
		"text",
		"",
		"---",
		"---",
		"---",
		"\n---\n",
		"***",
		"--- ",
		"book: Dune",
		"title: T",
		"k: v",
		"  - item",
		"# Inbox",
		"# Title",
		"# lower",
		"2026-12-01",
		"```",
		"````",
		"~~~",
		"<!--",
		"-->",
		"<!-- c -->",
		"%%",
		"$$",
		'{"a": 1}',
		CLIPPING,
	);
	const ending = fc.constantFrom("\n", "\n", "\r\n");
	const inbox = fc
		.tuple(header, fc.array(fc.tuple(line, ending), { maxLength: 16, size: "max" }), fc.boolean())
		.map(
			([header, lines, trim]) =>
				header + (trim ? lines.flat().slice(0, -1) : lines.flat()).join(""),
		);
	const options = fc.record({ preamble: fc.constantFrom("entry", "header") });
	const runs = { seed: 1, numRuns: 3000 };

	it("leaves exactly the other entries, whichever are removed", () => {
		fc.assert(
			fc.property(
				inbox,
				options,
				fc.array(fc.boolean(), { size: "medium" }),
				(text, options, chosen) => {
					const { entries } = splitInbox(text, options);
					const rest = removeEntries(
						text,
						entries.filter((_, index) => chosen[index]),
					);

					expect(rawsOf(rest, options)).toEqual(
						entries.filter((_, index) => !chosen[index]).map(({ raw }) => raw),
					);
				},
			),
			runs,
		);
	});

	it("takes text appended to a cleared inbox for an entry", () => {
		fc.assert(
			fc.property(
				inbox,
				options,
				fc.constantFrom("new", "book: Dune", "# Title\ntext"),
				(text, options, added) => {
					const { entries } = splitInbox(text, options);
					fc.pre(entries.length > 0);

					// A header below the last entry keeps its bytes, and so may lack a final newline.
					const cleared =
						removeEntries(text, entries) + (entries.at(-1).end < text.length ? "\n" : "");

					expect(rawsOf(`${cleared}${added}\n`, options)).toEqual([added]);
				},
			),
			runs,
		);
	});
});
