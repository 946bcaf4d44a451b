import { concatBytes, isStartOf, sha256 } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import type { Files, Host } from "../vault/host";
import type { Change } from "./edit";
import { saveRecovered } from "./recovered-notes";
import { statePath } from "./state-folder";

const VERSION = 1;
const NEWLINE = 0x0a;
const NOTHING = new Uint8Array();
const SEAL = /^sparks-journal (\d+) ([0-9a-f]{64})$/;
const START_OF_SEAL = /^[a-z0-9 -]*$/;

interface Header extends Omit<Change, "edits"> {
	/** The lengths of the contents that follow. Null stands for no file. */
	readonly edits: readonly { path: string; before: number | null; after: number | null }[];
}

/**
 * The change in hand, with every file's old and new bytes. It is written before any note and
 * removed after the last, so one that is found means a writer stopped half-way.
 *
 * The file is a line with the version and the SHA-256 of the rest, a line of JSON, and the contents.
 */
export class Journal {
	readonly #path: string;
	readonly #undoMark: string;
	#stored: Uint8Array | undefined;

	constructor(private readonly host: Host) {
		this.#path = statePath(host, "journal");
		this.#undoMark = statePath(host, "journal-undoing");
	}

	async exists(): Promise<boolean> {
		return (await this.host.files.stat(this.#path)) !== undefined;
	}

	/** A journal that is cut short, or fails its checksum, is `damaged`. */
	async read(): Promise<Change | "damaged" | undefined> {
		this.#stored = await this.host.files.read(this.#path);

		return this.#stored && decode(this.#stored);
	}

	async write(change: Change): Promise<void> {
		const bytes = await encode(change);

		const isWritten = await this.host.files
			.replace(this.#path, undefined, bytes)
			.catch(async (error: unknown) => {
				await this.#removeStartOf(bytes).catch(() => undefined);

				throw error;
			});

		if (!isWritten) {
			throw new SparksError("busy", "Another change to this vault is under way. Try again.");
		}

		this.#stored = bytes;
	}

	/** Whether old text has begun to be put back, by this writer or by one that died doing so. */
	async isUndoing(): Promise<boolean> {
		return (await this.host.files.stat(this.#undoMark)) !== undefined;
	}

	/** The mark is an empty file, which cannot be torn and needs next to no room on a full disk. */
	async markUndoing(): Promise<void> {
		await this.host.files.replace(this.#undoMark, undefined, NOTHING);
	}

	/** Removes the journal that was last read or written. */
	async clear(): Promise<void> {
		const { files } = this.host;

		if (!this.#stored) return;
		if (await this.isUndoing()) await files.replace(this.#undoMark, NOTHING, undefined);

		await files.replace(this.#path, this.#stored, undefined);
		this.#stored = undefined;
	}

	/**
	 * Keeps what can no longer be understood, in case a person needs the text in it. If its change
	 * may be half made, nothing can settle that any more, so it goes where they will be told of it.
	 */
	async setAside(): Promise<void> {
		const { files } = this.host;
		const bytes = this.#stored ?? NOTHING;
		const path = `${this.#path}-damaged`;

		if (await mayHaveBegun(bytes, files)) {
			const name = `Damaged journal ${(await sha256(bytes)).slice(0, 8)}.txt`;

			await saveRecovered(this.host, name, bytes);
		} else {
			await files.replace(path, await files.read(path), bytes);
		}

		await this.clear();
	}

	/** Obsidian writes in place. What a full disk let through would pass for a change under way. */
	async #removeStartOf(bytes: Uint8Array): Promise<void> {
		const left = await this.host.files.read(this.#path);

		if (left && isStartOf(left, bytes)) await this.host.files.replace(this.#path, left, undefined);
	}
}

async function encode({ edits, ...origin }: Change): Promise<Uint8Array> {
	const encoder = new TextEncoder();

	const header: Header = {
		...origin,
		edits: edits.map(({ path, before, after }) => ({
			path,
			before: before?.length ?? null,
			after: after?.length ?? null,
		})),
	};

	const contents = edits.flatMap(({ before, after }) => [before, after]).filter((each) => !!each);
	const body = concatBytes([encoder.encode(`${JSON.stringify(header)}\n`), ...contents]);

	return concatBytes([encoder.encode(`sparks-journal ${VERSION} ${await sha256(body)}\n`), body]);
}

async function decode(bytes: Uint8Array): Promise<Change | "damaged"> {
	const [seal, body] = splitLine(bytes);
	const [, version, checksum] = SEAL.exec(seal) ?? [];

	if (Number(version) > VERSION) {
		throw new SparksError(
			"unsupported_version",
			"A newer Sparks left a change unfinished in this vault. Update Sparks, so that it can be finished.",
		);
	}

	if (checksum !== (await sha256(body))) return "damaged";

	const [json, contents] = splitLine(body);
	const header = JSON.parse(json) as Header;
	let offset = 0;

	const take = (length: number | null): Uint8Array | undefined =>
		length === null ? undefined : contents.slice(offset, (offset += length));

	return {
		...header,
		edits: header.edits.map((edit) => ({
			path: edit.path,
			before: take(edit.before),
			after: take(edit.after),
		})),
	};
}

/**
 * A writer that dies while writing its journal leaves the start of one, and has touched no note.
 * Anything else was damaged later. Files are written in order, so the first tells whether any was.
 */
async function mayHaveBegun(damaged: Uint8Array, files: Files): Promise<boolean> {
	if (!damaged.includes(NEWLINE)) return !START_OF_SEAL.test(new TextDecoder().decode(damaged));

	const [seal, body] = splitLine(damaged);

	if (!SEAL.test(seal)) return true;
	if (!body.includes(NEWLINE)) return false;

	try {
		const [json, contents] = splitLine(body);
		const [first] = (JSON.parse(json) as Header).edits;
		const current = first && (await files.read(first.path));

		if ((current?.length ?? null) !== first?.before) return true;

		return !!current && !isStartOf(contents.subarray(0, current.length), current);
	} catch {
		return true;
	}
}

function splitLine(bytes: Uint8Array): [string, Uint8Array] {
	const end = Math.max(0, bytes.indexOf(NEWLINE));

	return [new TextDecoder().decode(bytes.subarray(0, end)), bytes.subarray(end + 1)];
}
