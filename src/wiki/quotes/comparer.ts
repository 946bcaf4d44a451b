import { isTextFile } from "../../manifest/file-content";
import type { FileRecord } from "../../manifest/file-table";
import type { Tracker } from "../../manifest/tracker";
import { readArchive } from "../../markdown/captures/archive";
import { QuotedText } from "../../markdown/quotations/quoted-text";
import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import type { Files } from "../../vault/host";
import { compare, type Comparison } from "./comparison";
import { contentKey, type OpenOrigin } from "./origin";

/** How many characters of sources stay ready, since one page after another quotes the same. */
const READY_CHARACTERS = 4_000_000;

/** After so many new comparisons, those of texts that have gone are dropped. */
const PRUNING_INTERVAL = 4_096;

/** A file whose text takes time to get, and all that is to be looked for in it. */
export interface WaitingSource {
	readonly file: FileRecord;
	readonly quotations: Set<string>;
	readonly pages: Set<number>;
}

/** Compares each quotation with each text once, and keeps the outcome in the manifest. */
export class Comparer {
	/** By content key. */
	readonly waiting = new Map<string, WaitingSource>();

	/** The most recently used come last. */
	readonly #ready = new Map<string, QuotedText>();
	#readyCharacters = 0;

	constructor(
		private readonly files: Files,
		private readonly tracker: Tracker,
	) {}

	/** It never extracts a PDF's text, but notes that this page waits for it. */
	async compare(quotation: string, origin: OpenOrigin, page: number): Promise<Comparison> {
		const { key, content } = origin;

		if (typeof content === "string") return compare(quotation, new QuotedText(content));

		const [known] = this.tracker.manifest.db.values<string>(
			"SELECT outcome FROM comparisons WHERE source = ? AND quotation = ?",
			key,
			quotation,
		);

		if (known !== undefined) return JSON.parse(known) as Comparison;

		const source = this.#ready.get(key) ?? (await this.#load(key, content.file, content.entry));

		if (!source) return this.#postpone(quotation, content.file, page);

		this.#keepReady(key, source);

		return this.remember(key, quotation, compare(quotation, source));
	}

	remember(key: string, quotation: string, comparison: Comparison): Comparison {
		const { manifest } = this.tracker;

		const [id = 0] = manifest.db.values<number>(
			"INSERT OR REPLACE INTO comparisons VALUES (NULL, ?, ?, ?) RETURNING id",
			...[key, quotation, JSON.stringify(comparison)],
		);

		if (id % PRUNING_INTERVAL === 0) {
			manifest.db.run(
				`DELETE FROM comparisons WHERE id < ? AND (quotation NOT IN (SELECT text FROM quotations)
				OR NOT EXISTS (SELECT 1 FROM files WHERE hash = substr(source, 1, 64)))`,
				id,
			);
			manifest.db.run("DELETE FROM verdicts WHERE file NOT IN (SELECT file FROM quotations)");
		}

		manifest.version++;

		return comparison;
	}

	#postpone(quotation: string, file: FileRecord, page: number): Comparison {
		// The file has changed since it was indexed, or the disk refuses it.
		if (isPlainText(file)) return { outcome: "unreadable" };

		const key = contentKey(file);
		const waiting = this.waiting.get(key) ?? { file, quotations: new Set(), pages: new Set() };

		waiting.quotations.add(quotation);
		waiting.pages.add(page);
		this.waiting.set(key, waiting);

		return { outcome: "waiting" };
	}

	async #load(
		key: string,
		file: FileRecord,
		entry: string | undefined,
	): Promise<QuotedText | undefined> {
		const bytes = isPlainText(file) ? await this.#bytesOf(file) : undefined;

		// Another page may have asked for it meanwhile.
		if (!bytes || this.#ready.has(key)) return this.#ready.get(key);

		const { text, encoding } = decodeText(bytes);

		if (encoding === "binary") return undefined;

		const part = entry && readArchive(text).find(({ id }) => id === entry)?.text;
		const source = new QuotedText(part ?? text, /\.jsonl?$/i.test(file.path) ? "json" : "markdown");

		this.#keepReady(key, source);

		return source;
	}

	async #bytesOf({ path, hash }: FileRecord): Promise<Uint8Array | undefined> {
		const bytes = await this.files.read(path).catch(() => undefined);

		return bytes && (await sha256(bytes)) === hash ? bytes : this.tracker.texts.get(hash ?? "");
	}

	#keepReady(key: string, source: QuotedText): void {
		if (!this.#ready.delete(key)) this.#readyCharacters += source.text.length;

		for (const [oldKey, old] of this.#ready) {
			if (this.#readyCharacters <= READY_CHARACTERS) break;

			this.#ready.delete(oldKey);
			this.#readyCharacters -= old.text.length;
		}

		this.#ready.set(key, source);
	}
}

/** A file that was too large to index, or that lies behind a symbolic link, has no hash. */
function isPlainText({ path, hash }: FileRecord): boolean {
	return hash !== null && isTextFile(path);
}
