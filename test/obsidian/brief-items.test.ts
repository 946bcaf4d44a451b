import { describe, expect, it } from "vitest";
import { readLog } from "../../src/markdown/log-entries";
import { dayName } from "../../src/obsidian/dates";
import { logItem } from "../../src/obsidian/pane/brief/brief-items";

const NOW = "2026-05-04T00:10:00+14:00";

describe("a log entry in the brief", () => {
	it.each([
		["## [2026-05-03] ingest | Rye\n\nTwo pages.", "ingest · Rye", "Two pages."],
		["### 2026-05-03 14:30 — Rye", "Rye", ""],
		["## [2026-05-03T14:30:00+02:00] Rye", "Rye", ""],
		["- **2026/5/3**: **Rye** and salt", "**Rye** and salt", ""],
		["- [[2026-05-03]] [[Rye]]", "Rye", ""],
		[
			"## 2026-05-03 [[wiki/Rye#Malt]]\n[[Rye|rye]], [oats](Oats%20(rolled).md), [x]",
			"Rye › Malt",
			"rye, oats, [x]",
		],
		["| 2026-05-03 | ingest | Rye |", "ingest · Rye", ""],
		["## 2026年5月3日\r\n\r\n黑麦\r\n盐", "黑麦", "盐"],
		["## 2026-05-03", "2026-05-03", ""],
	])("reads %j without its date", (text, title, detail) => {
		expect(logItem(readLog(text)[0], "log.md", NOW)).toMatchObject({
			title,
			detail,
			aside: "Yesterday",
		});
	});
});

describe("a day's name", () => {
	it("goes by the person's calendar, and has a year only when that differs", () => {
		expect(dayName("2026-05-04T00:00:00+14:00", NOW)).toBe("Today");
		expect(dayName("2026-05-03T23:59:00+14:00", NOW)).toBe("Yesterday");
		expect(dayName("2026-04-21", NOW)).toMatch(/^(?!.*2026).*21/);
		expect(dayName("2025-04-21", NOW)).toContain("2025");
	});
});
