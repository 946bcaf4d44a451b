import { commonEnds, type CommonEnds } from "../../markdown/common-ends";
import { concatBytes, sameBytes, sha256 } from "../../vault/bytes";
import { isNote } from "../../vault/paths";
import type { Edit } from "../edit";

/** Of a larger file, such as a log of many years, only the part that changed is kept. */
const WHOLE_FILE_BYTES = 64 * 1024;
const CONTEXT_BYTES = 2 * 1024;

/** A file's content at one moment. */
export interface Version {
	/** The SHA-256 of the whole file. Empty where the first format did not store it. */
	readonly hash: string;
	/** Absent when they were not kept. */
	readonly bytes?: Uint8Array;
}

/** An edit as history keeps it. Undefined stands for no file. */
export interface KeptEdit {
	readonly path: string;
	readonly before: Version | undefined;
	readonly after: Version | undefined;
	/** How many bytes, common to both versions, are left out at each end. */
	readonly omitted?: CommonEnds;
}

export async function versionOf(bytes: Uint8Array | undefined): Promise<Version | undefined> {
	return bytes && { hash: await sha256(bytes), bytes };
}

export function withoutBytes(version: Version | undefined): Version | undefined {
	return version && { hash: version.hash };
}

/** One film that is attached or moved would otherwise push years of notes out of the history. */
export async function keptEditOf(edit: Edit, all: readonly Edit[]): Promise<KeptEdit> {
	const { path } = edit;
	const before = await versionOf(edit.before);
	const after = await versionOf(edit.after);

	const staysInVault = (bytes: Uint8Array | undefined): boolean =>
		!!bytes &&
		bytes.length > WHOLE_FILE_BYTES &&
		!isNote(path) &&
		all.some((other) => !other.before && sameBytes(other.after, bytes));

	return {
		path,
		before: !after && staysInVault(edit.before) ? withoutBytes(before) : before,
		after: !before && staysInVault(edit.after) ? withoutBytes(after) : after,
	};
}

/** Leaves out the ends of a large file that did not change. */
export function abridged(edit: KeptEdit): KeptEdit {
	const { path, before, after } = edit;

	if (!before?.bytes || !after?.bytes) return edit;
	if (Math.min(before.bytes.length, after.bytes.length) <= WHOLE_FILE_BYTES) return edit;

	const omitted = unchangedEnds(before.bytes, after.bytes);
	const middle = (bytes: Uint8Array): Uint8Array =>
		bytes.subarray(omitted.head, bytes.length - omitted.tail);

	return {
		path,
		before: { hash: before.hash, bytes: middle(before.bytes) },
		after: { hash: after.hash, bytes: middle(after.bytes) },
		omitted,
	};
}

/** A whole file with one version put in place of the other, unless it does not hold that one. */
export function swapped(
	whole: Uint8Array,
	from: Version | undefined,
	to: Version | undefined,
	{ head, tail }: CommonEnds,
): Uint8Array | undefined {
	const end = whole.length - tail;

	if (!to?.bytes || end < head || !sameBytes(whole.subarray(head, end), from?.bytes)) {
		return undefined;
	}

	return concatBytes([whole.subarray(0, head), to.bytes, whole.subarray(end)]);
}

/** In whole lines, and leaving some context by which the change can be found again. */
function unchangedEnds(before: Uint8Array, after: Uint8Array): CommonEnds {
	const newline = 0x0a;
	const { head, tail } = commonEnds(before, after);
	const tailStart = before.indexOf(newline, before.length - tail + CONTEXT_BYTES) + 1;

	return {
		head: head > CONTEXT_BYTES ? before.lastIndexOf(newline, head - CONTEXT_BYTES) + 1 : 0,
		tail: tailStart > 0 ? before.length - tailStart : 0,
	};
}
