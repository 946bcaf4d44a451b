import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTranscript } from "../../src/companion/transcripts/read-transcript";
import { readGivenMessages } from "../../src/memory/sessions/given-messages";
import { SparksError } from "../../src/vault/errors";
import { CLAUDE_CODE, codex, GEMINI, jsonLines } from "../companion/transcripts/samples";
import { scratchFolder } from "../node/scratch";
import { propertyRuns } from "../support/property-runs";
import { texts } from "./pieces";

const SAMPLES = { "Claude Code": CLAUDE_CODE, Codex: codex(), "Gemini CLI": GEMINI };

const anyValue = fc.oneof(
	texts,
	fc.jsonValue({ maxDepth: 2 }),
	fc.constantFrom(undefined, null, [], {}, [null], [[]], { toString: 1 }),
);

/** A copy in which the values at some places, counted as they are written, are others. */
function withValues(records: object[], changes: [place: number, value: unknown][]): object[] {
	let places = 0;
	let place = 0;

	JSON.stringify(records, (_key, value) => (places++, value));

	const chosen = new Map(changes.map(([at, value]) => [1 + (at % (places - 1)), value]));
	const replace = (_key: string, value: unknown) =>
		chosen.has(++place) ? structuredClone(chosen.get(place)) : value;

	return [JSON.parse(JSON.stringify(records, replace) ?? "[]")].flat();
}

async function readOrRefused(file: string, text: string) {
	writeFileSync(file, text);

	return readTranscript(file).catch((error: unknown) => {
		if (!(error instanceof SparksError)) throw error;
	});
}

test.each(Object.entries(SAMPLES))("%s: any field may hold anything", async (_, records) => {
	const file = join(scratchFolder(), "s.jsonl");
	const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), anyValue), {
		minLength: 4,
		maxLength: 12,
	});

	await fc.assert(
		fc.asyncProperty(changes, async (some) => {
			const transcript = await readOrRefused(file, jsonLines(withValues(records, some)));

			// An import sends the messages on as JSON, and one that is refused there costs them all.
			if (transcript)
				expect(readGivenMessages(JSON.stringify(transcript.messages))).not.toEqual([]);
		}),
		propertyRuns(40),
	);
});

test.each(Object.entries(SAMPLES))("%s: a garbled line costs no other", async (_, records) => {
	const file = join(scratchFolder(), "s.jsonl");
	const lines = records.map((record) => jsonLines([record]));
	const whole = await readOrRefused(file, lines.join(""));

	await fc.assert(
		fc.asyncProperty(fc.nat(lines.length - 1), fc.nat(20), texts, async (at, length, text) => {
			const garbled = lines.toSpliced(at, 0, `${lines[at].slice(0, length)}${text}\n`);

			expect(await readOrRefused(file, garbled.join(""))).toHaveProperty(
				"messages",
				whole && whole.messages,
			);
		}),
		propertyRuns(15),
	);
});
