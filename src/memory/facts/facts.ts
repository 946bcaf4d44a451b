import { tidyLines } from "../../markdown/lines";
import { lineAt, oneLine } from "../../markdown/text";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { fold } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { changeMemory } from "../change-memory";
import { swapFactLine } from "../documents/fact-lines";
import type { GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { FORMAT, withProperties } from "../notes/format";
import { checkLength } from "../notes/lengths";
import { rewrite } from "../notes/note-folder";
import { FACT_LIMITS, lineOf, type Fact } from "./fact";
import { FactBook, factOf } from "./fact-book";
import { holding, inPlaceOf, without, withSection } from "./fact-edits";
import { sectionFor } from "./fact-note";

export type NewFact = Pick<Fact, "key" | "value">;
export type FactResult = Fact & GateReport;

/** Every fact, the latest first. One that was typed by hand is as old as the one above it. */
export async function listFacts(memory: Memory): Promise<Fact[]> {
	const { entries } = await FactBook.open(memory);
	let time = 0;

	const timed = entries.map(factOf).map((fact) => {
		time = Date.parse(fact.updated ?? "") || time;

		return { fact, time };
	});

	return timed
		.reverse()
		.sort((a, b) => b.time - a.time)
		.map(({ fact }) => fact);
}

/** The note that holds a fact, and the line, from 1, on which it starts. */
export async function placeOfFact(
	memory: Memory,
	idOrKey: string,
): Promise<{ path: string; line: number }> {
	const { note, start } = (await FactBook.open(memory)).find(idOrKey).written;

	return { path: note.path, line: lineAt(note.text, start) };
}

/** A key that a fact has already is a `conflict`, which gives that fact's `id`. */
export async function addFact(memory: Memory, client: string, given: NewFact): Promise<FactResult> {
	checkLengths(given);

	return changeMemory(memory, {
		client,
		action: "add fact",
		input: { key: given.key, value: given.value },

		async plan(draft, input) {
			const book = await FactBook.open(memory);
			const { key, value } = tidied(input);

			checkKeyIsFree(book, key);

			const path = book.pathWithRoom();
			const id = book.claimId(digestOf(fold(key)));
			const fact = { id, key, value, updated: localTimestamp(memory.host.clock), path };
			const before = (await draft.readText(path)) ?? withProperties(path, "", FORMAT);

			await draft.writeText(path, holding(withSection(before, sectionFor(fact)), fact));

			return fact;
		},
	});
}

/** Changes a fact's key, its value or both. Its id stays. */
export async function replaceFact(
	memory: Memory,
	client: string,
	idOrKey: string,
	changes: Partial<NewFact>,
): Promise<FactResult> {
	checkLengths(changes);

	// The gate needs both halves, since a key such as `password` is what shows a value to be secret.
	const { id, written } = (await FactBook.open(memory)).find(idOrKey);

	return changeMemory(memory, {
		client,
		action: "replace fact",
		input: { key: changes.key ?? written.key, value: changes.value ?? written.value },

		async plan(draft, input) {
			const book = await FactBook.open(memory);
			const entry = book.find(id);
			const { note } = entry.written;
			const { key, value } = tidied(input);
			const fact = { id, key, value, updated: localTimestamp(memory.host.clock), path: note.path };

			if (lineOf(entry.written) !== lineOf(written)) {
				throw new SparksError("conflict", "Someone has just changed that fact. Read it again.");
			}

			if (fold(key) !== entry.written.foldedKey) checkKeyIsFree(book, key);

			await rewrite(draft, note, holding(inPlaceOf(entry.written, sectionFor(fact)), fact));
			await swapFactLine(memory, draft, lineOf(entry.written), lineOf(fact));

			return fact;
		},
	});
}

export function forgetFact(
	memory: Memory,
	client: string,
	idOrKey: string,
): Promise<{ forgotten: Fact }> {
	return changeMemory(memory, {
		client,
		action: "forget fact",
		input: {},

		async plan(draft) {
			const entry = (await FactBook.open(memory)).find(idOrKey);

			await rewrite(draft, entry.written.note, without(entry.written));
			await swapFactLine(memory, draft, lineOf(entry.written), undefined);

			return { forgotten: factOf(entry) };
		},
	});
}

function checkLengths({ key, value }: Partial<NewFact>): void {
	checkLength("key", key, FACT_LIMITS.key);
	checkLength("value", value, FACT_LIMITS.value);
}

function tidied(given: NewFact): NewFact {
	const fact = { key: oneLine(given.key), value: tidyLines(given.value.trim()) };

	if (fact.key !== "" && fact.value !== "") return fact;

	throw new SparksError(
		"invalid_input",
		`A fact's ${fact.key ? "value" : "key"} must not be empty.`,
	);
}

function checkKeyIsFree(book: FactBook, key: string): void {
	const [holder] = book.withKey(key);

	if (!holder) return;

	throw new SparksError(
		"conflict",
		`The key "${key}" already holds "${clip(holder.written.value)}". Replace that fact, or choose another key.`,
		{ id: holder.id },
	);
}
