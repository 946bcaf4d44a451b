import { knownForms } from "./known-forms";
import { namedValues } from "./named-values";
import type { Secret } from "./secret";

const LONG_TOKEN = /[\w+/=-]{20,4000}/g;
const DIGITS_IN_WORD = /[a-z]\d+[a-z]/i;

/** Enough before a token for the name that it is given to. */
const CONTEXT = 60;
const LONGEST_TOKEN = 4_000;

/** In order, and not overlapping. */
export async function findSecrets(text: string): Promise<Secret[]> {
	const found = [...knownForms(text), ...namedValues(text), ...(await vendorSecrets(text))];
	const merged: Secret[] = [];

	for (const secret of found.sort((a, b) => a.start - b.start)) {
		const last = merged.at(-1);

		if (!last || secret.start >= last.end) merged.push(secret);
		else merged[merged.length - 1] = { ...last, end: Math.max(last.end, secret.end) };
	}

	return merged;
}

/** secretlint is slow to load and to run, so it is shown only the text around what could be a token. */
async function vendorSecrets(text: string): Promise<Secret[]> {
	const found: Secret[] = [];
	let scanned = 0;

	// Most prose has no digit between letters, and this search is much quicker than that for runs.
	if (!DIGITS_IN_WORD.test(text)) return found;

	for (const { index, 0: run } of text.matchAll(LONG_TOKEN)) {
		if (index + run.length <= scanned || !DIGITS_IN_WORD.test(run)) continue;

		const { vendorTokens } = await import("./secretlint");
		const from = Math.max(0, index - CONTEXT);

		scanned = index + LONGEST_TOKEN;

		for (const { kind, start, end } of await vendorTokens(
			text.slice(from, scanned + LONGEST_TOKEN),
		)) {
			found.push({ kind, start: from + start, end: from + end });
		}
	}

	return found;
}
