import { decodeText } from "../markdown/text";
import { isSourceRole } from "../vault/layout";
import { citedTextChanged } from "./cited-text";
import type { FileRecord } from "./file-table";
import { isTextFile } from "./file-content";
import type { Manifest } from "./manifest";
import type { SeenTexts } from "./seen-texts";

/** A checkout or a sync writes a page and its source at nearly one time, in no set order. */
const SAME_MOMENT_MS = 1_000;

/** In place of a page's hash: what a source held when anything first came to rest on it. */
export const ORIGINAL = "";

/** One file's passage from the content that the manifest knew to what it knows now. */
export interface ContentChange {
	readonly path: string;
	readonly before: FileRecord | undefined;
	readonly after: FileRecord | undefined;
}

interface Citation {
	readonly page: number;
	readonly source: number;
	readonly subpath: string;
}

/** A citation that a page repeats is repeated here: DISTINCT would cost more than the rest. */
const CITATIONS = `
	SELECT links.file AS page, links.resolved AS source, links.subpath
	FROM links
	JOIN files page ON page.id = links.file AND page.role = 'page'
	JOIN notes ON notes.file = page.id AND NOT notes.generated
	JOIN files source ON source.id = links.resolved AND source.role IN ('source', 'archive')`;

/**
 * Staleness is judged by content, since a clone or a sync gives every file a new time. A page's
 * baseline is the hash that a source had when the page last changed. It moves forward while the
 * cited part stays the same, so a baseline that lags behind its source means a stale page.
 */
export class Baselines {
	constructor(
		private readonly manifest: Manifest,
		private readonly texts: SeenTexts,
	) {}

	async follow(changes: readonly ContentChange[], pace: () => Promise<void>): Promise<void> {
		const earlier = new Map(changes.map(({ before, after }) => [after?.id, before?.hash]));

		await this.#followMoves(changes, pace);

		for (const { before, after } of changes) {
			const isNewSource = !before && after?.role !== "page";

			for (const citation of after ? this.#citationsOf(after) : []) {
				// A page that has changed has a turn of its own.
				if (isNewSource && earlier.has(citation.page)) continue;

				this.#start(citation, earlier);
				await pace();
			}

			if (before?.role === "page" && before.hash) this.#dropUnlessInUse(before.hash);
			await pace();
		}

		for (const { before, after } of changes) {
			if (before?.role === "source") this.#followOriginal(before, after);
			if (after && isSourceRole(after.role)) await this.#advance(after, before);
			await pace();
		}
	}

	/** What the ledger vouches for is the original from then on. */
	#followOriginal(before: FileRecord, after: FileRecord | undefined): void {
		const { db } = this.manifest;
		const lines = db.values("SELECT 1 FROM ledger WHERE fingerprint = ?", before.fingerprint);

		if (after && lines.length === 0) return;

		const dropped = db.values<string>(
			"DELETE FROM baselines WHERE page_hash = ? AND source = ? RETURNING source_hash",
			...[ORIGINAL, before.path],
		);

		for (const hash of dropped) this.texts.release(hash);
		if (after && before.hash) this.#keep(ORIGINAL, before.path, "", before.hash);
	}

	/** A source that goes as one with the same content comes has been moved. */
	async #followMoves(changes: readonly ContentChange[], pace: () => Promise<void>): Promise<void> {
		const gone = new Map(
			changes.flatMap(({ before, after }) =>
				before?.hash && !after ? [[before.hash, before.path]] : [],
			),
		);

		for (const { path, before, after } of changes) {
			const from = after?.hash && !before && isSourceRole(after.role) && gone.get(after.hash);

			if (!from) continue;

			this.manifest.db.run(
				"UPDATE OR REPLACE baselines SET source = ? WHERE source = ?",
				path,
				from,
			);
			await pace();
		}
	}

	#citationsOf({ id, role }: FileRecord): Citation[] {
		if (role === "page") return this.manifest.db.rows(`${CITATIONS} WHERE links.file = ?`, id);

		return isSourceRole(role)
			? this.manifest.db.rows(`${CITATIONS} WHERE links.resolved = ?`, id)
			: [];
	}

	#start(citation: Citation, earlier: ReadonlyMap<unknown, string | null | undefined>): void {
		const page = this.manifest.files.withId(citation.page);
		const source = this.manifest.files.withId(citation.source);

		if (!page?.hash || !source?.hash) return;

		// When both changed unseen, only their times can tell which came last.
		const sourceCameLast = source.mtime > page.mtime + SAME_MOMENT_MS;
		const seen = (sourceCameLast ? earlier.get(source.id) : undefined) ?? source.hash;

		this.#keep(page.hash, source.path, citation.subpath, seen);
		if (source.role === "source") this.#keep(ORIGINAL, source.path, "", seen);
	}

	#keep(...row: [pageHash: string, source: string, subpath: string, sourceHash: string]): void {
		this.manifest.db.insert("baselines", [row]);
	}

	#dropUnlessInUse(pageHash: string): void {
		const { db } = this.manifest;

		if (db.values("SELECT 1 FROM files WHERE hash = ? LIMIT 1", pageHash).length > 0) return;

		// Those that lag stay, so that a stale text is stale again if an undo brings it back.
		const dropped = db.values<string>(
			`DELETE FROM baselines WHERE page_hash = ?
			AND NOT EXISTS (SELECT 1 FROM files WHERE path = source AND hash <> source_hash)
			RETURNING source_hash`,
			pageHash,
		);

		for (const hash of dropped) this.texts.release(hash);
	}

	async #advance(source: FileRecord, last: FileRecord | undefined): Promise<void> {
		const { db } = this.manifest;

		// Of a PDF or a picture, the hash is all there is to compare.
		if (!source.hash || !isTextFile(source.path)) return;

		const lagging = db.rows<{ hash: string; subpath: string }>(
			"SELECT DISTINCT source_hash AS hash, subpath FROM baselines WHERE source = ? AND source_hash <> ?",
			source.path,
			source.hash,
		);

		const after = lagging.length > 0 ? await this.#text(source.hash) : undefined;

		for (const { hash, subpath } of lagging) {
			const before = await this.#text(hash);
			const sameText = last?.hash === hash && last.fingerprint === source.fingerprint;

			// With a text lost from the cache, only a change to a whole source can be told.
			const changed =
				before !== undefined && after !== undefined
					? citedTextChanged(before, after, source.role, subpath)
					: source.role === "source" && subpath === "" && !sameText;

			if (changed) continue;

			db.run(
				"UPDATE baselines SET source_hash = ? WHERE source = ? AND subpath = ? AND source_hash = ?",
				...[source.hash, source.path, subpath, hash],
			);
			this.texts.release(hash);
		}
	}

	async #text(hash: string): Promise<string | undefined> {
		const bytes = await this.texts.get(hash);

		return bytes && decodeText(bytes).text;
	}
}
