import { decodeText, encodeText } from "../markdown/text";
import { commonPrefixLength, sameBytes, sha256, toBase64 } from "../vault/bytes";
import type { FileEntry, Host } from "../vault/host";
import { compareText, isNote, nameOf } from "../vault/paths";
import type { Change, Edit } from "./edit";
import { isStatePath, statePath } from "./state-folder";

const VERSION = 1;
const SEGMENT = /^\d{8}\.jsonl$/;
const SEGMENT_BYTES = 2 * 1024 * 1024;
const TOTAL_BYTES = 100 * 1024 * 1024;

/** Of a larger file, such as a log of many years, only the part that changed is kept. */
const WHOLE_FILE_BYTES = 64 * 1024;
const CONTEXT_BYTES = 2 * 1024;

/** A hash stands for the bytes of a large attachment that the change left in the vault. */
type StoredContent = string | { readonly base64: string } | { readonly sha256: string } | null;

interface StoredEdit {
	readonly path: string;
	readonly before: StoredContent;
	readonly after: StoredContent;
	/** How many bytes, common to both, are left out at each end. */
	readonly omitted?: { readonly head: number; readonly tail: number };
}

/**
 * The text before and after each change, as lines of JSON in numbered segments. When they outgrow
 * their allowance the oldest segment goes.
 */
export class History {
	readonly #folder: string;

	constructor(private readonly host: Host) {
		this.#folder = statePath(host, "history");
	}

	/** A change that is finished after a crash may be recorded twice, under the same id. */
	async record({ id, time, client, action, group, edits }: Change): Promise<void> {
		const kept = edits.filter(({ path }) => !isStatePath(path));
		const files = await Promise.all(
			kept.map(async (edit) => (await storedByHash(edit, kept)) ?? storedEdit(edit)),
		);

		if (files.length === 0) return;

		const segments = await this.#segments();
		const record = { version: VERSION, id, time, client, action, group, files };
		// Starting on a new line keeps a record that a crash cut short from spoiling this one.
		const line = `\n${JSON.stringify(record)}`;

		await this.host.files.append(this.#segmentToWrite(segments), encodeText(line));
		await this.#trim(segments);
	}

	/** Oldest first. */
	async #segments(): Promise<FileEntry[]> {
		const entries = await this.host.files.list(this.#folder);

		return entries
			.filter(({ path }) => SEGMENT.test(nameOf(path)))
			.sort((a, b) => compareText(a.path, b.path));
	}

	#segmentToWrite(segments: readonly FileEntry[]): string {
		const last = segments.at(-1);

		if (last && last.size < SEGMENT_BYTES) return last.path;

		const number = last ? parseInt(nameOf(last.path), 10) + 1 : 1;

		return `${this.#folder}/${String(number).padStart(8, "0")}.jsonl`;
	}

	async #trim(segments: readonly FileEntry[]): Promise<void> {
		const { files } = this.host;
		let total = segments.reduce((sum, { size }) => sum + size, 0);

		for (const { path, size } of segments.slice(0, -1)) {
			if (total <= TOTAL_BYTES) return;

			await files.replace(path, await files.read(path), undefined);
			total -= size;
		}
	}
}

/** One film that is attached or moved would otherwise push years of notes out of the history. */
async function storedByHash(
	{ path, before, after }: Edit,
	all: readonly Edit[],
): Promise<StoredEdit | undefined> {
	const bytes = before ?? after;

	if (!bytes || (before && after) || isNote(path) || bytes.length <= WHOLE_FILE_BYTES) {
		return undefined;
	}

	if (after) return { path, before: null, after: { sha256: await sha256(after) } };

	const isMoved = all.some((other) => !other.before && sameBytes(other.after, bytes));

	return isMoved ? { path, before: { sha256: await sha256(bytes) }, after: null } : undefined;
}

function storedEdit({ path, before, after }: Edit): StoredEdit {
	if (!before || !after || Math.min(before.length, after.length) <= WHOLE_FILE_BYTES) {
		return { path, before: storedContent(before), after: storedContent(after) };
	}

	const { head, tail } = unchangedEnds(before, after);
	const middle = (bytes: Uint8Array): StoredContent =>
		storedContent(bytes.subarray(head, bytes.length - tail));

	return { path, before: middle(before), after: middle(after), omitted: { head, tail } };
}

/** In whole lines, and leaving some context by which the change can be found again. */
function unchangedEnds(before: Uint8Array, after: Uint8Array): { head: number; tail: number } {
	const newline = 0x0a;
	const prefix = commonPrefixLength(before, after);
	const most = Math.min(before.length, after.length) - prefix;
	let suffix = 0;

	while (suffix < most && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;

	const tailStart = before.indexOf(newline, before.length - suffix + CONTEXT_BYTES) + 1;

	return {
		head: prefix > CONTEXT_BYTES ? before.lastIndexOf(newline, prefix - CONTEXT_BYTES) + 1 : 0,
		tail: tailStart > 0 ? before.length - tailStart : 0,
	};
}

function storedContent(bytes: Uint8Array | undefined): StoredContent {
	if (!bytes) return null;

	const { text, encoding, bom } = decodeText(bytes);

	if (encoding !== "utf-8") return { base64: toBase64(bytes) };

	return bom ? `\ufeff${text}` : text;
}
