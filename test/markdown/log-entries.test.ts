import { expect, it } from "vitest";
import { readLog } from "../../src/markdown/log-entries";

it.each([
	"## [2026-12-01] ingest | A",
	"## [2026-12-01]",
	"## 2026-12-01 — A",
	"### [[2026-12-01]] A",
	"- 2026-12-01：甲",
	"- **2026/12/1** A",
	"2026-12-01 | ingest | A",
	"| 2026-12-01 | ingest | A |",
	"## 2026年12月1日",
])("reads %s", (line) => {
	expect(readLog(`# Log\n\n${line}\n`)).toEqual([{ date: "2026-12-01", text: line, line: 3 }]);
});

it("keeps dated lines, lower headings and code inside the entry that they stand under", () => {
	const first = "## [2026-12-01] a\n\n- 2026-11-30 met\n\n### Pages\n\n```\n## [2020-01-01] x\n```";
	const text = `---\ncreated: 2026-01-01\n---\n${first}\n\n## Notes\n\n## [2026-12-02] b\n`;

	expect(readLog(text.replaceAll("\n", "\r\n"))).toEqual([
		{ date: "2026-12-01", text: first, line: 4 },
		{ date: "2026-12-02", text: "## [2026-12-02] b", line: 16 },
	]);
});

it("takes no impossible date for an entry", () => {
	expect(readLog("## [2026-13-45] a\n")).toEqual([]);
});
