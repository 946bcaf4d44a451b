import { versionOf, type KeptEdit } from "../../changes/history/kept-edit";
import type { Step } from "../../changes/history/timeline";
import { takeBack } from "../../changes/take-back";
import { restoreKept } from "../../markdown/edits/restore-kept";
import { lostText, type LostText } from "../../markdown/kept-text";
import { decodeText, encodeLike } from "../../markdown/text";
import { sameBytes } from "../../vault/bytes";
import { isNote } from "../../vault/paths";
import { isOutside } from "../history/authors";
import { textsOf } from "../history/texts";
import { isWritable } from "../pages/guards";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";

type Bytes = Uint8Array | undefined;

/** What writes on disk took from a note's protected text, and is still missing. */
export interface LostWords {
	readonly path: string;
	readonly lost: readonly LostText[];
	/** The note with that put back. Undefined when later edits are in the way. */
	readonly restored: Bytes;
}

/**
 * Looks at those steps of one change that were written straight on disk. History has told the
 * person's typing apart from them already.
 */
export async function lostWordsIn(
	wiki: Wiki,
	steps: readonly Step[],
	read: (path: string) => Promise<Bytes>,
): Promise<LostWords[]> {
	const outside = steps.filter(
		({ record, path, before }) =>
			isOutside(record) && before && isNote(path) && isWritable(wiki, path),
	);

	const created = steps.filter(({ before }) => !before).map(({ path }) => path);
	const edits = await textsOf(wiki, outside);
	const found: LostWords[] = [];

	const byPath = groupBy(
		outside.flatMap((step) => edits.get(step) ?? []),
		({ path }) => path,
	);

	for (const [path, oldestFirst] of byPath) {
		const current = await read(path);
		const words = await lostFrom(path, oldestFirst.reverse(), current);
		const isRenamed = words && !current && (await standsIn(created, words, read));

		if (words && !isRenamed) found.push(words);
	}

	return found;
}

async function lostFrom(
	path: string,
	edits: readonly KeptEdit[],
	current: Bytes,
): Promise<LostWords | undefined> {
	const lost: LostText[] = [];
	let bytes = current;

	for (const edit of edits) {
		const [before, after] = await wholeTextsOf(edit, bytes);
		const restoration = before && restoreKept(decodeText(before).text, textOf(after));

		if (!before || !restoration?.lost.length) continue;
		if (lostText(decodeText(before).text, textOf(bytes)).length === 0) continue;

		// As an undo of only that part of the write, which merges with what has been written since.
		const mended = encodeLike(after ?? before, restoration.text);
		const harm = { path, before: await versionOf(mended), after: await versionOf(after) };
		const takenBack = await takeBack(harm, bytes).catch(() => undefined);

		lost.unshift(...restoration.lost);
		if (!takenBack) return { path, lost, restored: undefined };

		({ bytes } = takenBack);
	}

	return sameBytes(bytes, current) ? undefined : { path, lost, restored: bytes };
}

/** Of a large note history keeps only an excerpt, so the note as it is stands in for the rest. */
async function wholeTextsOf(
	edit: KeptEdit,
	current: Bytes,
): Promise<[before: Bytes, after: Bytes]> {
	if (edit.after && !edit.after.bytes) return [edit.before?.bytes, current];
	if (!edit.omitted) return [edit.before?.bytes, edit.after?.bytes];

	const takenBack = await takeBack(edit, current).catch(() => undefined);

	return [takenBack?.bytes, current];
}

/** Kept text may go to a new name with its note. A locked note may not. */
async function standsIn(
	paths: readonly string[],
	{ lost }: LostWords,
	read: (path: string) => Promise<Bytes>,
): Promise<boolean> {
	const kept = lost.map(({ text }) => text).join("\n\n");

	for (const path of lost.some(({ kind }) => kind === "locked") ? [] : paths.filter(isNote)) {
		if (lostText(kept, textOf(await read(path))).length === 0) return true;
	}

	return false;
}

function textOf(bytes: Bytes): string | undefined {
	return bytes && decodeText(bytes).text;
}
