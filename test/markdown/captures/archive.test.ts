import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { appendToArchive, archivedForm, readArchive } from "../../../src/markdown/captures/archive";
import { parseNote } from "../../../src/markdown/parse-note";

const DATE = "2026-12-01";
const A = "c-7f3a9b21";
const B = "c-0000beef";

const read = (text) => readArchive(text).map(({ id, text }) => [id, text]);
const headingsOf = (text) => parseNote(text).headings.map(({ text }) => text);

describe("archivedForm", () => {
	it.each([
		"a\n---\nb\n\n---\n\nc",
		"## Mine\n[[x]] #tag",
		"---\ntitle: x\n---\nBody",
		"```\na\n\n---\nb\n```",
		"- ```\n  ends with its list",
		"5%% of $$",
	])("leaves %j as it is", (raw) => {
		expect(archivedForm(raw)).toBe(raw);
	});

	it.each([
		["````js\na", "````"],
		["~~~", "~~~"],
		["a\n<!-- b", "-->"],
		["%%\na", "%%"],
		["$$\na", "$$"],
		["<script>\na", "</script>"],
		["<?php", "?>"],
	])("closes %j", (raw, closer) => {
		expect(archivedForm(raw)).toBe(`${raw}\n${closer}`);
	});

	it("escapes a line that would pass for another entry's heading", () => {
		expect(archivedForm(`a\n## ${A}`)).toBe(`a\n\\## ${A}`);
	});
});

describe("appendToArchive", () => {
	it("opens a new file with a title, and gives each entry a heading", () => {
		expect(
			appendToArchive(undefined, DATE, [
				{ id: A, raw: "one" },
				{ id: B, raw: "two" },
			]),
		).toBe(`# ${DATE}\n\n## ${A}\n\none\n\n## ${B}\n\ntwo\n\n`);
	});

	it("keeps a file's line endings", () => {
		expect(appendToArchive("# Day\r\nold", DATE, [{ id: A, raw: "a\nb" }])).toBe(
			`# Day\r\nold\r\n\r\n## ${A}\r\n\r\na\r\nb\r\n\r\n`,
		);
	});

	it("keeps a heading out of the properties that a lone opening rule would start", () => {
		const text = appendToArchive("---\nfirst\n", DATE, [
			{ id: A, raw: "---\ntitle: x\n---\nBody" },
		]);

		expect(headingsOf(text)).toContain(A);
	});

	it("closes a fence that the file left open", () => {
		expect(
			headingsOf(appendToArchive("---\na\n---\n```\nb\n", DATE, [{ id: A, raw: "c" }])),
		).toEqual([A]);
	});
});

describe("readArchive", () => {
	it("gives the place of each entry's text", () => {
		expect(readArchive(`# ${DATE}\r\n\r\n## ${A}\r\n\r\none\r\n## Mine\r\n`)).toEqual([
			{ id: A, text: "one\n## Mine", start: 33, end: 45, line: 5 },
		]);
	});

	it("reads entries that are parted only by rules", () => {
		expect(read("---\nbook: Dune\n---\nsecond\n***\n")).toEqual([
			[undefined, "book: Dune"],
			[undefined, "second\n***"],
		]);
	});

	it("skips properties that were added above the title", () => {
		expect(
			read(`---\ntags: x\n---\n${appendToArchive(undefined, DATE, [{ id: A, raw: "a" }])}`),
		).toEqual([[A, "a"]]);
	});

	it("gives back any entries, each under a heading, whichever program appended in between", () => {
		const line = fc.constantFrom(
			"text",
			"",
			"",
			"---",
			"---",
			"===",
			"```",
			"````",
			"~~~",
			"  ```",
			"- ```",
			"> $$",
			"    a",
			"- a",
			"$$",
			"%%",
			"<!--",
			"-->",
			"<pre>",
			"<div>",
			"<!X",
			"<![CDATA[",
			"## Mine",
			`## ${A}`,
			`# ${DATE}`,
			"a|b",
			"-|-",
			"[^1]: a",
			"a\r",
		);
		const raw = fc.array(line, { maxLength: 8 }).map((lines) => lines.join("\n"));
		const step = fc.oneof(
			raw.map((raw) => ({ raw })),
			raw.map((raw) => ({ raw })),
			fc.constantFrom({ foreign: "theirs" }, { foreign: "k: v\n\nmore" }),
		);

		fc.assert(
			fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
				const expected = [];
				let text = "";

				for (const [index, { raw, foreign }] of steps.entries()) {
					const id = foreign ? undefined : `c-0000000${index}`;
					const next = foreign
						? `${text}---\n${foreign}\n`
						: appendToArchive(text, DATE, [{ id, raw }]);
					const form = foreign ?? archivedForm(raw);

					expect(next.startsWith(text)).toBe(true);
					expect(archivedForm(form)).toBe(form);
					expected.push([id, form]);
					text = next;
				}

				expect(read(text)).toEqual(expected);
				expect(headingsOf(text)).toEqual(
					expect.arrayContaining(expected.map(([id]) => id).filter(Boolean)),
				);
			}),
			{ seed: 1, numRuns: 1000 },
		);
	});
});
