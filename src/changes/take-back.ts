import { withLoneReturnsOf } from "../markdown/lone-returns";
import { decodeExactly, decodeText, encodeText } from "../markdown/text";
import { sha256 } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import { swapped, type KeptEdit } from "./history/kept-edit";
import { mergeTexts } from "./merge";

/** Enough of an excerpt's first and last words to find it again. */
const ANCHOR_LENGTH = 300;

export interface TakenBack {
	/** Undefined stands for no file. */
	readonly bytes: Uint8Array | undefined;
	/** It holds edits that were made since. */
	readonly merged?: boolean;
	/** What the caller should know of the outcome. */
	readonly remark?: string;
}

/** What a file would hold without one edit. Rejects with `conflict` rather than lose a later one. */
export async function takeBack(
	edit: KeptEdit,
	current: Uint8Array | undefined,
): Promise<TakenBack> {
	const { before, after, omitted } = edit;
	const hash = current && (await sha256(current));

	if (hash === before?.hash) return { bytes: current };
	if (after && !current) throw leftAlone("It has been moved or deleted since.");
	if (!after && current) throw leftAlone("Another file has taken its place.");

	if (!before) {
		if (hash === after?.hash) return { bytes: undefined };

		throw leftAlone("The change created it, but it has been edited since.");
	}

	if (!before.bytes) throw leftAlone("Its earlier content is not in the history.");
	if (!current || (hash === after?.hash && !omitted)) return { bytes: before.bytes };

	const restored = omitted && swapped(current, after, before, omitted);

	if (restored) return { bytes: restored, merged: !!after?.hash && hash !== after.hash };

	return { bytes: mergedBytes(edit, current), merged: true };
}

export function leftAlone(reason: string): SparksError {
	return new SparksError("conflict", reason);
}

function mergedBytes({ before, after, omitted }: KeptEdit, current: Uint8Array): Uint8Array {
	const [ours, base, theirs] = [current, after?.bytes, before?.bytes].map((bytes) => {
		const decoded = bytes && decodeText(bytes);

		return decoded?.encoding === "utf-8" ? decoded : undefined;
	});

	if (!ours || !base || !theirs) throw leftAlone("It has been edited since, and cannot be merged.");

	const [start, end] = placeOf(base.text, ours.text, omitted);
	const text = mergeTexts(base.text, ours.text.slice(start, end), theirs.text);

	if (text === undefined) throw editedSince();

	const whole = ours.text.slice(0, start) + text + ours.text.slice(end);

	return encodeText(
		withLoneReturnsOf(decodeExactly(current).text, whole),
		ours.bom === base.bom ? theirs.bom : ours.bom,
	);
}

/** Where the part of a large file that history kept stands now. */
function placeOf(excerpt: string, text: string, omitted: KeptEdit["omitted"]): [number, number] {
	const find = (anchor: string): number => {
		const at = text.indexOf(anchor);

		if (at === -1 || at !== text.lastIndexOf(anchor)) throw editedSince();

		return at;
	};

	const closing = excerpt.slice(-ANCHOR_LENGTH);
	const start = omitted?.head ? find(excerpt.slice(0, ANCHOR_LENGTH)) : 0;
	const end = omitted?.tail ? find(closing) + closing.length : text.length;

	if (end < start) throw editedSince();

	return [start, end];
}

function editedSince(): SparksError {
	return leftAlone("The same words have been edited since.");
}
