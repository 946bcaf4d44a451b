import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hintsOf } from "../../../src/markdown/captures/hints";
import { NEW_INBOX, splitInbox } from "../../../src/markdown/captures/inbox";
import { addEntry, entryFor, withoutBlockMarks } from "../../../src/markdown/captures/new-entry";
import { linkToPassage } from "../../../src/markdown/captures/passage-link";
import { remarkEntry } from "../../../src/markdown/captures/remark";
import { propertyRuns } from "../../support/property-runs";

const NOW = "2026-12-25 09:30";

const LINES = [
	...["", "words", "---", " ***", "_ _ _", "```", "````js", "- ~~~", "$$", "$$ 5", "%%", "a %% b"],
	...["<!--", "x -->", "title: A", "tags: [b]", "2020-01-02", "03/04/2026", "# Inbox", "\r"],
];

const text = fc.array(fc.constantFrom(...LINES), { maxLength: 9 }).map((each) => each.join("\n"));

describe("a capture", () => {
	it.each([
		["a rule", "one\n---\ntwo", "one\n  ---\ntwo"],
		["frontmatter", "---\ntitle: A\n---\nBody", "  ---\ntitle: A\n  ---\nBody"],
		["a rule in a fence", "```\n---\n```", "```\n---\n```"],
		["an open fence", "- ```js\n  ---", "- ```js\n  ---\n  ```"],
		["open maths", "$$ is money", "\\$$ is money"],
		["control characters", "a\0\0b\r\nc", "a  b\nc"],
	])("with %s changes no more than it must", (_, given, written) => {
		expect(entryFor(NOW, given)).toBe(`${NOW}\n\n${written}`);
	});

	it("is one entry of today, and leaves the others alone, whatever it and the inbox hold", () => {
		const head = fc.constantFrom("", NEW_INBOX, "---\ntags: [inbox]\n---\n");

		fc.assert(
			fc.property(head, text, text, fc.boolean(), (top, old, given, isCrlf) => {
				fc.pre(given.trim() !== "");

				const inbox = isCrlf ? (top + old).replaceAll("\n", "\r\n") : top + old;
				const plain = entryFor(NOW, given);
				const entry = addEntry(inbox, plain) ? plain : entryFor(NOW, withoutBlockMarks(given));
				const { entries } = splitInbox(addEntry(inbox, entry)!);
				const others = entries.filter(({ raw }) => raw !== entry).map(({ raw }) => raw);

				expect(entries.filter(({ raw }) => raw === entry)).toMatchObject([{ date: "2026-12-25" }]);
				expect(others).toEqual(splitInbox(inbox).entries.map(({ raw }) => raw));
				expect(entry.replace(/[\s\\]/g, "")).toContain(given.replace(/\s/g, ""));
				expect(splitInbox(entry).warnings).toEqual([]);
			}),
			propertyRuns(400),
		);
	});

	it("adds no second rule, and parts itself from what is typed next", () => {
		expect(addEntry(NEW_INBOX, "A")).toBe(`${NEW_INBOX}A\n\n---\n\n`);
		expect(addEntry("Old\r\nline", "A")).toBe("Old\r\nline\r\n\r\n---\r\n\r\nA\r\n\r\n---\r\n\r\n");
	});
});

describe("a note for the agent", () => {
	const NOTE = [
		...["Lead.", "# Tides", "## Notes", "First.", "## C# [x]: why?", "Second.", "", "Named. ^one"],
		...["## notes!", "Third."],
	].join("\n");

	it.each([
		[1, "[[wiki/Tides]]"],
		[6, "[[wiki/Tides#C x : why?]]"],
		[8, "[[wiki/Tides#^one]]"],
		[10, "[[wiki/Tides#Tides]]"],
	])("on line %i links to %s", (line, link) => {
		expect(linkToPassage("wiki/Tides.md", NOTE, line)).toBe(link);
	});

	it("is not taken for a quotation to collect", () => {
		const entry = remarkEntry({ link: "[[A]]", text: "One.\n\nTwo." }, "Wrong.");

		expect(hintsOf(entry).has_quote).toBe(false);
	});
});
