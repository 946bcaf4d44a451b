import { decodeText, encodeLike } from "../markdown/text";
import { sameBytes } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import type { Files } from "../vault/host";
import { describeSize, LIMITS } from "../vault/limits";
import type { Change, Edit } from "./edit";
import { isStatePath } from "./state-folder";

/** Finds where a path really leads, and refuses one that a symbolic link takes out of the vault. */
export async function locateInVault(files: Files, path: string): Promise<string> {
	const real = await files.locate(path);

	if (real === undefined) {
		throw new SparksError("forbidden", `${path} leads out of the vault through a symbolic link.`);
	}

	return real;
}

/** Undefined when there is no file. Refuses a folder, and a file too large to hold in memory. */
export async function readBounded(files: Files, path: string): Promise<Uint8Array | undefined> {
	const found = await files.stat(path);

	if (found === "folder")
		throw new SparksError("invalid_input", `${path} is a folder, not a file.`);

	// An open ingest holds copies of its entries, and could never be closed if it were refused.
	if (found && found.size > LIMITS.inboxBytes && !isStatePath(path)) {
		throw new SparksError(
			"too_large",
			`${path} is ${describeSize(found.size)}, over the limit of ${describeSize(LIMITS.inboxBytes)}. Split it.`,
		);
	}

	return found && files.read(path);
}

/** Refuses any encoding but UTF-8, since writing the text back would change every byte. */
export function editableText(path: string, bytes: Uint8Array): string {
	const { text, encoding } = decodeText(bytes);

	if (encoding === "utf-8") return text;

	throw new SparksError(
		"unsupported_encoding",
		encoding === "binary"
			? `${path} is not text, so it was left as it is. Check it in a text editor.`
			: `${path} is saved as ${encoding.toUpperCase()}, so it was left as it is. Save it as UTF-8, then try again.`,
		{ encoding },
	);
}

/**
 * A change as it is being planned. It reads each file once, shows its own edits, and touches
 * nothing. Files are later written in the order in which they were first given new content.
 */
export class Draft {
	/** Set by a plan that finds its change to be part of an ingest. */
	group: string | undefined;
	/** See `Change.adopted`. */
	adopted: readonly string[] | undefined;
	undoes: Change["undoes"];

	readonly #originals = new Map<string, Uint8Array | undefined>();
	readonly #planned = new Map<string, Uint8Array | undefined>();

	constructor(private readonly files: Files) {}

	get edits(): Edit[] {
		return [...this.#planned]
			.map(([path, after]) => ({ path, before: this.#originals.get(path), after }))
			.filter(({ before, after }) => !sameBytes(before, after));
	}

	async read(path: string): Promise<Uint8Array | undefined> {
		const real = await this.#open(path);

		return this.#planned.has(real) ? this.#planned.get(real) : this.#originals.get(real);
	}

	/** Undefined deletes the file. */
	async write(path: string, bytes: Uint8Array | undefined): Promise<void> {
		this.#planned.set(await this.#open(path), bytes);
	}

	/**
	 * Gives a file, with any edits made so far, a path that is free. Call it last: the new file is
	 * written after the others, and the old one goes after that.
	 */
	async move(from: string, to: string): Promise<void> {
		const source = await this.#open(from);
		const target = await this.#open(to);
		const bytes = await this.read(source);

		this.#planned.delete(source);

		if (target !== source) {
			this.#planned.set(target, bytes).set(source, undefined);

			return;
		}

		// On a disk that ignores case both names are one file, so the old one has to go first.
		this.#originals.set(to, undefined);
		this.#planned.set(source, undefined).set(to, bytes);
	}

	/** Without any byte order mark. */
	async readText(path: string): Promise<string | undefined> {
		const bytes = await this.read(path);

		return bytes && editableText(path, bytes);
	}

	/** Keeps the file's byte order mark, and any lone carriage returns. */
	async writeText(path: string, text: string): Promise<void> {
		await this.write(path, encodeLike(await this.read(path), text));
	}

	async #open(path: string): Promise<string> {
		const real = await locateInVault(this.files, path);

		if (!this.#originals.has(real)) this.#originals.set(real, await readBounded(this.files, real));

		return real;
	}
}
