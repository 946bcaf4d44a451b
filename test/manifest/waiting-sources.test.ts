import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MemoryDisk } from "../support/memory-host";
import { propertyRuns } from "../support/property-runs";
import { PERSON, startEngine } from "../support/test-vault";
import { tablesOf } from "./tables";

const SOURCES = ["raw/a.md", "raw/b.md", "raw/old/a.md", "raw/p.png"];
const TEXTS = ["One.", "Two.", "![[p.png]]", "---\nsource: https://example.com/a\n---\n"];

const source = fc.constantFrom(...SOURCES);
const text = fc.constantFrom(...TEXTS);

function lineFor([path, content]: string[]) {
	const fingerprint = createHash("sha256").update(content).digest("hex");

	return `- 2026-12-01 ingested [[${path}]] \`${fingerprint}\`\n`;
}

const ledgerLine = fc.tuple(source, text).map(lineFor);
const ledger = fc.array(ledgerLine, { maxLength: 3 }).map((lines) => lines.join(""));
const page = fc.constantFrom("[[a]]", "[[b]]", "See https://example.com/a", "Nothing.");

const step = fc.oneof(
	{ weight: 3, arbitrary: fc.tuple(fc.constant("write"), source, text) },
	fc.tuple(fc.constant("write"), fc.constant("wiki/ingested.md"), ledger),
	fc.tuple(fc.constant("write"), fc.constant("wiki/Page.md"), page),
	fc.tuple(fc.constant("remove"), fc.constantFrom(...SOURCES, "wiki/Page.md", "wiki/ingested.md")),
);

async function waitingIn({ engine }) {
	await engine.call("sparks_scan", {}, PERSON);

	return (await tablesOf(engine)).waiting;
}

async function follow(steps) {
	const vault = startEngine(new MemoryDisk({ "Sparks.md": "" }));

	for (const [action, ...values] of steps) {
		vault.disk.clock.advance(1_000);
		vault.disk[action](...values);

		const rebuilt = startEngine(new MemoryDisk(vault.disk.notes()));

		expect(await waitingIn(vault)).toEqual(await waitingIn(rebuilt));
	}

	return waitingIn(vault);
}

test("the sources that wait are, after any change, those that a rebuild finds", async () => {
	const property = fc.asyncProperty(
		fc.array(step, { minLength: 6, maxLength: 12 }),
		async (steps) => {
			await follow(steps);
		},
	);

	await fc.assert(property, propertyRuns(8));
});

test("a copy stops waiting when the file that the ledger names goes", async () => {
	const steps = [
		["write", "raw/a.md", "One."],
		["write", "raw/b.md", "One."],
		["write", "wiki/ingested.md", lineFor(["raw/a.md", "One."])],
	];

	expect(await follow(steps)).toEqual([{ path: "raw/b.md", reason: "new" }]);
	expect(await follow([...steps, ["remove", "raw/a.md"]])).toEqual([]);
});
