import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { restoreKept } from "../../src/markdown/edits/restore-kept";
import { isLocked, lostText } from "../../src/markdown/kept-text";
import { propertyRuns } from "../support/property-runs";

const WORDS = "I never trusted that figure.";
const KEPT = `%% keep %%\n${WORDS}\n%% /keep %%`;
const PAGE = `Above\n\n${KEPT}\n\nBelow\n`;

test.each([
	["locked: true", true],
	['Locked: "true" # mine', true],
	["{ locked: yes }", true],
	["locked: true\ntitle: a: b", true],
	["locked: false", false],
	["door:\n  locked: true", false],
	["note: |\n  locked: true", false],
])("%j locks a note: %s", (yaml, locks) => {
	expect(isLocked(`---\n${yaml}\n---\nText`)).toBe(locks);
});

describe("kept text", () => {
	test.each([
		["the text around it changes", `New\n\n${KEPT}\n`],
		["the line endings change", PAGE.replaceAll("\n", "\r\n")],
		["whole comments stand above it", `A <!-- a --> %% b %% \`%%\`\n\n${KEPT}`],
		["more is kept", `${PAGE}\n%% keep %% More %% /keep %%`],
	])("is not lost when %s", (_, after) => {
		expect(lostText(PAGE, after)).toEqual([]);
	});

	test.each([
		["a word changes", PAGE.replace("never", "always")],
		["a marker goes", PAGE.replace("%% /keep %%", "")],
		["a marker is escaped", PAGE.replace("%% keep", "\\%% keep")],
		["it is fenced", `\`\`\`\n${KEPT}\n\`\`\``],
		["a fence is left open above it", `~~~\n${PAGE}`],
		["it is made maths", `$$\n${KEPT}\n$$`],
		["it is in an HTML comment", `Above <!--\n\n${KEPT}\n\n-->`],
		["it is in a comment", `%%\n${KEPT}\n%%`],
		["it is in the properties", `---\n${KEPT}\n---\n`],
	])("is lost when %s, and can be put back", (_, after) => {
		const { lost, text } = restoreKept(PAGE, after);

		expect(lost).toEqual([{ kind: "kept", line: 3, text: KEPT }]);
		expect(lostText(PAGE, text)).toEqual([]);
	});

	test.each([`\`%% keep %%\` a`, `\`\`\`\n${KEPT}\n\`\`\``, "    %% keep %% a", "%% /keep %% a"])(
		"%j holds none",
		(text) => expect(lostText(text, "")).toEqual([]),
	);

	test("runs to the end from a marker that is not closed", () => {
		const open = `Above\n%%keep%%\nOne\n\n${KEPT}\n\nTwo\n`;

		expect(lostText(open, open.replace("Above", "New"))).toEqual([]);
		expect(lostText(open, `${open}%% /keep %%\nMore\n`)).toEqual([]);
		expect(lostText(open, open.replace("Two", "2"))).toHaveLength(1);
		expect(lostText(open, `${open}More\n`)).toHaveLength(1);
	});

	test("that stands twice must stay twice", () => {
		expect(lostText(`${KEPT}\n${KEPT}`, KEPT)).toMatchObject([{ line: 4 }]);
	});
});

describe("restoring", () => {
	test.each([
		["changed", "New\n\n%% keep %%\nOther\n%% /keep %%\n\nEnd\n", `New\n\n${KEPT}\n\nEnd\n`],
		["unmarked", `New\n\n${WORDS}\n\nEnd\n`, `New\n\n${KEPT}\n\nEnd\n`],
		["unclosed", `New\n\n%% keep %%\n${WORDS}\n\nEnd\n`, `New\n\n${KEPT}\n\nEnd\n`],
		["deleted", "New\n\nAbove\n\nEnd\n", `New\n\nAbove\n\n${KEPT}\n\nEnd\n`],
		["rewritten", "---\na: 1\n---\nNew\n", `---\na: 1\n---\n\n${KEPT}\n\nNew\n`],
		["hidden", `New <!--\n${KEPT}\n-->\n`, `${KEPT}\n\nNew <!--\n\n-->\n`],
		["CRLF", "Above\r\n\r\nEnd\r\n", `Above\n\n${KEPT}\n\nEnd\n`.replaceAll("\n", "\r\n")],
	])("puts back only the kept text: %s", (_, after, restored) => {
		expect(restoreKept(PAGE, after).text).toBe(restored);
	});

	test("tells a changed span from a deleted one", () => {
		const first = "%% keep %% Apples are mine %% /keep %%";
		const after = `A\n\nB\n\n${KEPT.replace("never", "once")}\n`;

		expect(restoreKept(`A\n\n${first}\n\n${KEPT}\n`, after).text).toBe(
			`A\n\n${first}\n\nB\n\n${KEPT}\n`,
		);
	});

	test("keeps what was added after a span that ran to the end", () => {
		expect(restoreKept("%% keep %%\nMine\n", "%% keep %%\nMine\n\nMore\n").text).toBe(
			"%% keep %%\nMine %% /keep %%\n\nMore\n",
		);
	});

	test("gives back the whole of a note that was locked, or has gone", () => {
		const locked = "---\nlocked: true\n---\nMine";

		expect(restoreKept(locked, "Theirs")).toMatchObject({
			text: locked,
			lost: [{ kind: "locked" }],
		});
		expect(restoreKept(PAGE, undefined).text).toBe(PAGE);
	});

	test("leaves nothing lost, whatever the two texts", () => {
		const pieces = [
			KEPT,
			"%% keep %%",
			"%% /keep %%",
			WORDS,
			"Text",
			"",
			"```",
			"%%",
			"<!--",
			"-->",
		];
		const note = fc.array(fc.constantFrom(...pieces)).map((lines) => lines.join("\n"));

		fc.assert(
			fc.property(note, note, (before, after) => {
				expect(lostText(before, restoreKept(before, after).text)).toEqual([]);
			}),
			propertyRuns(300),
		);
	});
});
