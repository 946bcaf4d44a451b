// Judges a vault by its files alone. It shares no code with the product, and reads no journal.
import assert from "node:assert/strict";
import type { Notes, TrialVault } from "./trial-vault";

export const RECOVERED = "Sparks recovered/";

/** How many times the text stands in the notes whose paths start so. */
export function occurrences(notes: Notes, text: string, prefix = ""): number {
	return [...notes]
		.filter(([path]) => path.startsWith(prefix))
		.reduce((sum, [, note]) => sum + note.split(text).length - 1, 0);
}

export function differingPaths(a: Notes, b: Notes): string[] {
	return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

export function areSame(a: Notes, b: Notes): boolean {
	return differingPaths(a, b).length === 0;
}

export function assertNothingLost(vault: TrialVault): void {
	const all = [...vault.notes().values()].join("\0");
	const lost = vault.written.filter((line) => !all.includes(line));

	assert.deepEqual(lost, [], `The person's text is lost: ${lost.join(" ")}`);
}

export function assertSettled(vault: TrialVault): void {
	assertNothingLost(vault);
	assert.equal(vault.journal(), undefined, "A journal is left.");
}

/** Answers whether it was all. */
export function assertAllOrNothing(
	before: Notes,
	after: Notes,
	isWhole: (before: Notes, after: Notes) => boolean,
): boolean {
	if (areSame(before, after)) return false;

	assert.ok(
		isWhole(before, after),
		`Half of a change: ${differingPaths(before, after).join(", ")}`,
	);

	return true;
}
