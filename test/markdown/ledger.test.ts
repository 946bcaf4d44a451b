import { expect, test } from "vitest";
import { readLedger, recordInLedger, type LedgerRecord } from "../../src/markdown/ledger";

const RECORD: LedgerRecord = {
	path: "raw/A.md",
	date: "2026-12-25",
	outcome: "ingested",
	fingerprint: "new",
};
const LINE = "2026-12-25 ingested [[raw/A]] `new`";
const EARLIER = "2026-01-01 skipped [[raw/A]] `old`";

test("a new ledger names its version, and reads back", () => {
	const text = recordInLedger(undefined, [RECORD]);

	expect(text).toContain("<!-- sparks:ledger 1 -->");
	expect(readLedger(text)).toEqual([{ line: 6, outcome: "ingested", fingerprint: "new" }]);
});

test.each([
	["no final newline", "Mine", `Mine\n- ${LINE}\n`],
	["CRLF", "Mine\r\n", `Mine\r\n- ${LINE}\r\n`],
	["an earlier line", `- ${EARLIER}\r\nMine\r\n`, `- ${LINE}\r\nMine\r\n`],
	["a formatter's bullet", `  * ${EARLIER}\n`, `  * ${LINE}\n`],
	["a remark", `- ${EARLIER} too long\n`, `- ${LINE} too long\n`],
	["a link in a remark", `- ${EARLIER} see [[B]]\n`, `- ${LINE} see [[B]]\n`],
])("a ledger with %s gets one record, and keeps the rest", (_, before, after) => {
	expect(recordInLedger(before, [RECORD])).toBe(after);
	expect(readLedger(after)).toMatchObject([{ fingerprint: "new" }]);
});
