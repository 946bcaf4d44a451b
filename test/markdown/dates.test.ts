import { describe, expect, it } from "vitest";
import { dateOfProperty, readDateLine } from "../../src/markdown/dates";

describe("readDateLine", () => {
	it.each([
		"2026-12-01",
		"2026-12-01 14:30",
		"2026-12-01T23:30:00-08:00",
		"2026-12-01T10:30:00.000Z",
		"2026/12/01",
		"2026.12.1",
		"[[2026-12-01]]",
		"[[Daily/2026-12-01|today]] 9:05",
		"## 2026-12-01",
		"## [2026-12-01]",
		"**2026-12-01**",
		"2026-12-01:",
		"Date: 2026-12-01",
		"2026-12-01 (Tue)",
		"2026-12-01 Tuesday 14:30",
		"Dec 1, 2026",
		"Tuesday, December 1st, 2026 at 2:30 PM",
		"1 December 2026",
		"01-Dec-2026",
		"1. Dezember 2026",
		"1 de diciembre de 2026",
		"1 декабря 2026",
		"2026年12月1日",
		"2026年12月1日 星期二",
		"２０２６年１２月１日（火）",
		"2026년 12월 1일",
	])("reads %s", (line) => {
		expect(readDateLine(line)).toEqual({ kind: "date", date: "2026-12-01" });
	});

	it.each([
		["25/12/2026", "2026-12-25"],
		["12/25/2026", "2026-12-25"],
		["04.04.2026", "2026-04-04"],
		["2028-02-29", "2028-02-29"],
		["Mar 3, 2026", "2026-03-03"],
	])("reads %s, which can mean only one day", (line, date) => {
		expect(readDateLine(line)).toEqual({ kind: "date", date });
	});

	it.each([
		["2026-13-45", /calendar/],
		["2026-02-29", /calendar/],
		["31 April 2026", /calendar/],
		["03/04/2026", /day or the month/],
		["03/04/26", /year/],
	])("says why %s is unclear", (line, reason) => {
		expect(readDateLine(line)).toEqual({ kind: "unclear", reason: expect.stringMatching(reason) });
	});

	it.each([
		"",
		"2026",
		"2026-12-01 met Bob",
		"2026-12-01 rent",
		"Due 2026-12-01",
		"Room 1, 2026",
		"1.2.30",
		"555-123-4567",
	])("takes %j for text", (line) => {
		expect(readDateLine(line)).toBeUndefined();
	});
});

describe("dateOfProperty", () => {
	it.each([
		["2026-12-01"],
		["2026-12-01T10:30"],
		["2026-12-01 23:59:59-08:00"],
		["[[2026-12-01]]"],
		[[["2026-12-01"]]],
	])("reads %j", (value) => {
		expect(dateOfProperty(value)).toBe("2026-12-01");
	});

	it.each([
		["2026-02-30"],
		["2026-12-01T25:00"],
		["2026-12-01 or so"],
		["Dec 1, 2026"],
		[20261201],
		[null],
	])("refuses %j", (value) => {
		expect(dateOfProperty(value)).toBeUndefined();
	});
});
