import fc from "fast-check";
import { expect, test } from "vitest";
import { readRegistry, withRows } from "../../src/companion/skills/registry";
import { appendText } from "../../src/markdown/edits/append-text";
import { readLedger, recordInLedger } from "../../src/markdown/ledger";
import { withLogEntry } from "../../src/markdown/log-writing";
import { withTask } from "../../src/markdown/task-list";
import { propertyRuns } from "../support/property-runs";
import { PARSERS, refusalOrResult } from "./parsers";
import { texts } from "./pieces";

const RECORD = {
	path: "raw/b.md",
	date: "2026-12-25",
	outcome: "skipped",
	fingerprint: "f",
} as const;
const ROW = { name: "pattern-z", category: "pattern", triggers: "z", description: "Z" };

test.each(Object.keys(PARSERS))("%s: any text is read, or refused with a reason", (name) =>
	fc.assert(
		fc.asyncProperty(texts, async (text) => void (await refusalOrResult(name, text))),
		propertyRuns(40),
	),
);

test.each<[string, (text: string) => string]>([
	["a task", (text) => withTask(text, "Home", "Pay rent")],
	[
		"a log entry",
		(text) => withLogEntry(text, { action: "a", title: "b" }, "2026-12-25 10:00").text,
	],
	["a line of the ledger", (text) => recordInLedger(text, [RECORD])],
	["a row of the registry", (text) => withRows(text, [ROW])],
	["a paragraph", (text) => appendText(text, "More")],
])("adding %s to any text takes no character away", (_, add) => {
	fc.assert(
		fc.property(texts, (text) => {
			fc.pre(text.trim() !== "");

			return isSubsequence(text, add(text));
		}),
		propertyRuns(100),
	);
});

test("what is added to any ledger or registry is read back", () => {
	fc.assert(
		fc.property(texts, (text) => {
			expect(readLedger(recordInLedger(text, [RECORD])).at(-1)?.fingerprint).toBe("f");
			expect(readRegistry(withRows(text, [ROW])).get(ROW.name)).toEqual(ROW);
		}),
		propertyRuns(100),
	);
});

function isSubsequence(part: string, whole: string): boolean {
	let at = 0;

	return part.split("").every((unit) => (at = whole.indexOf(unit, at) + 1) > 0);
}
