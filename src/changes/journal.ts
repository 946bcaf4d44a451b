import { concatBytes, sha256 } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import type { Host } from "../vault/host";
import type { Change } from "./edit";
import { statePath } from "./state-folder";

const VERSION = 1;
const NEWLINE = 0x0a;
const NOTHING = new Uint8Array();
const SEAL = /^sparks-journal (\d+) ([0-9a-f]{64})$/;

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

	/** A journal that is cut short is `damaged`: its writer stopped before touching any note. */
	async read(): Promise<Change | "damaged" | undefined> {
		this.#stored = await this.host.files.read(this.#path);

		return this.#stored && decode(this.#stored);
	}

	async write(change: Change): Promise<void> {
		const bytes = await encode(change);

		if (!(await this.host.files.replace(this.#path, undefined, bytes))) {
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

	/** Keeps what can no longer be understood, in case a person needs the text in it. */
	async setAside(): Promise<void> {
		const { files } = this.host;
		const path = `${this.#path}-damaged`;

		await files.replace(path, await files.read(path), this.#stored);
		await this.clear();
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

function splitLine(bytes: Uint8Array): [string, Uint8Array] {
	const end = Math.max(0, bytes.indexOf(NEWLINE));

	return [new TextDecoder().decode(bytes.subarray(0, end)), bytes.subarray(end + 1)];
}
