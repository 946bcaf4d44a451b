import { citedText } from "../../manifest/cited-text";
import { isTextFile } from "../../manifest/file-content";
import type { FileRecord } from "../../manifest/file-table";
import type { SeenTexts } from "../../manifest/seen-texts";
import { describeChange } from "../../markdown/describe-change";
import { decodeText } from "../../markdown/text";

/** Says what changed in a source, once for all the pages that ask. */
export class SourceChanges {
	readonly #said = new Map<string, Promise<string>>();

	constructor(private readonly texts: SeenTexts | undefined) {}

	/** A clause that opens with a colon, or nothing where this device lacks either text. */
	since(earlierHash: string | null, source: FileRecord | undefined, subpath = ""): Promise<string> {
		const key = [earlierHash, source?.id, subpath].join();
		const said = this.#said.get(key) ?? this.#describe(earlierHash, source, subpath);

		this.#said.set(key, said);

		return said;
	}

	async #describe(
		hash: string | null,
		source: FileRecord | undefined,
		subpath: string,
	): Promise<string> {
		if (!hash || !source?.hash || !isTextFile(source.path)) return "";

		const [before, after] = await Promise.all([
			this.texts?.get(hash),
			this.texts?.get(source.hash),
		]);
		const partOf = (bytes: Uint8Array): string =>
			citedText(decodeText(bytes).text, source.role, subpath) ?? "";

		return before && after ? `: ${describeChange(partOf(before), partOf(after))}` : "";
	}
}
