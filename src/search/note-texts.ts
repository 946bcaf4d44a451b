import { isTextFile } from "../manifest/file-content";
import type { FileRecord } from "../manifest/file-table";
import type { SeenTexts } from "../manifest/seen-texts";
import { decodeText } from "../markdown/text";
import type { Files } from "../vault/host";

const REMEMBERED_CHARACTERS = 4_000_000;

/** The text that a file had when the manifest read it, with the latest ones kept in memory. */
export class NoteTexts {
	/** By hash, the least recently used first. */
	readonly #recent = new Map<string, string>();
	#characters = 0;

	constructor(
		private readonly seen: SeenTexts,
		private readonly files: Files,
	) {}

	/** Empty for a file that has no text, or is too large to index. */
	async of(record: FileRecord | undefined): Promise<string> {
		if (!record?.hash || !isTextFile(record.path)) return "";

		const { hash, path } = record;
		const text = this.#recent.get(hash) ?? (await this.#read(hash, path));

		if (text !== undefined) this.#remember(hash, text);

		return text ?? "";
	}

	async #read(hash: string, path: string): Promise<string | undefined> {
		const bytes =
			(await this.seen.get(hash)) ?? (await this.files.read(path).catch(() => undefined));
		const decoded = bytes && decodeText(bytes);

		return decoded?.encoding === "binary" ? "" : decoded?.text;
	}

	#remember(hash: string, text: string): void {
		if (!this.#recent.delete(hash)) this.#characters += text.length;
		this.#recent.set(hash, text);

		for (const [oldest, { length }] of this.#recent) {
			if (this.#characters <= REMEMBERED_CHARACTERS) break;

			this.#recent.delete(oldest);
			this.#characters -= length;
		}
	}
}
