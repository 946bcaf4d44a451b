import fc from "fast-check";
import { expect, test } from "vitest";
import { readLog } from "../../src/markdown/log-entries";
import { withLogEntry } from "../../src/markdown/log-writing";

const NOW = "2026-12-25T09:30:05+01:00";
const ENTRY = { action: "query", title: "Tides" };

/** An entry as a log has it, what stands between two, and how the new one should be written. */
const FORMS = [
	["## [DATE] ingest | A paper\n\nNotes.", "\n\n", "## [2026-12-25] query | Tides"],
	["### DATE — A paper\n- Read it", "\n\n", "### 2026-12-25 — query: Tides"],
	["## [DATE]\n\n- Read a paper", "\n\n", "## [2026-12-25]\n\n- query: Tides"],
	["## DATE 10:00 ingest: A paper\nNotes.", "\n\n---\n\n", "## 2026-12-25 09:30 query: Tides"],
	["- DATE：读了一篇论文", "\n", "- 2026-12-25：query: Tides"],
	["* **DATE** [ingest] A paper\n  - Notes", "\n\n", "* **2026-12-25** [query] Tides"],
	["- DATE\n  - Read a paper", "\n", "- 2026-12-25\n  - query: Tides"],
	["DATE | ingest | A paper", "\n", "2026-12-25 | query | Tides"],
	["| DATE | ingest | A paper | 3 |", "\n", "| 2026-12-25 | query | Tides |  |"],
];

const logOf = (entry: string, between: string, dates: string[]) =>
	dates.map((date) => entry.replace("DATE", `2026-11-${date}`)).join(between);

test.each(FORMS)("a log of %j gets its next entry in that form", (entry, between, added) => {
	const oldestFirst = logOf(entry, between, ["01", "02", "03"]);
	const newestFirst = logOf(entry, between, ["03", "02", "01"]);

	for (const ending of ["\n", "\r\n"]) {
		const saved = (entries) => `# Log\n\n${entries}\n`.replaceAll("\n", ending);

		expect(withLogEntry(saved(oldestFirst), ENTRY, NOW)).toEqual({
			text: saved(oldestFirst + between + added),
			heading: added.split("\n")[0],
		});
		expect(withLogEntry(saved(newestFirst), ENTRY, NOW).text).toBe(
			saved(added + between + newestFirst),
		);
	}
});

test.each([
	["- 2026/11/01 A paper", "- 2026/12/25 query: Tides — See [[A|b]]."],
	["- 2026年11月1日：论文", "- 2026年12月25日：query: Tides — See [[A|b]]."],
	["2026-11-01T08:00:00Z | lint | x", "2026-12-25T09:30:05 | query | Tides — See [[A|b]]."],
	["| 2026-11-01 | A paper |", "| 2026-12-25 | query — Tides — See [[A\\|b]]. |"],
])("after %j comes %j, above the footer", (last, added) => {
	const { text } = withLogEntry(`${last}\n\nFooter\n`, { ...ENTRY, text: "See [[A|b]]." }, NOW);

	expect(text).toBe(`${last}\n${added}\n\nFooter\n`);
});

test.each([
	["one entry out of order", "", ["01", "03", "02", "04", "05"], false],
	["a few added at the wrong end", "", ["09", "08", "07", "06", "10"], true],
	["only one day", "", ["01", "01"], false],
	["only one day, and a word on the order", "Newest entries first.\n\n", ["01", "01"], true],
])("the order of a log with %s is kept", (_case, preamble, dates, onTop) => {
	const log = preamble + logOf("## [DATE] lint | x", "\n\n", dates);

	expect(readLog(withLogEntry(log, ENTRY, NOW).text).at(onTop ? 0 : -1).date).toBe("2026-12-25");
});

test("a heading that is only a date is not repeated on the same day", () => {
	const log = "## 2026-12-25\n- One\n\n## 2026-12-24\n- Two\n";

	expect(withLogEntry(log, ENTRY, NOW).text).toBe(log.replace("One", "One\n- query: Tides"));
});

test("whatever an entry holds, it is one entry, and the log's own text stays", () => {
	const piece = fc.constantFrom("a", "\n", "```", "<!--", "|", "## 2026-01-01 b", "- 2026-01-02 c");
	const words = fc.array(piece, { maxLength: 6 }).map((pieces) => `${pieces.join("")}.`);

	fc.assert(
		fc.property(
			fc.constantFrom(...FORMS),
			fc.boolean(),
			words,
			words,
			(form, onTop, title, text) => {
				const log = `${logOf(form[0], form[1], onTop ? ["02", "01"] : ["01", "02"])}\n`;
				const after = withLogEntry(log, { action: "note", title, text }, NOW).text;

				expect(readLog(after)).toHaveLength(3);
				expect(after).toContain(log.trimEnd());
			},
		),
		{ numRuns: 500 },
	);
});
