import { type App, type CachedMetadata, type Component, TFile } from "obsidian";
import type { NoteMetadata } from "../../markdown/metadata";
import { parseNote } from "../../markdown/parse-note";
import type { MetadataSource } from "../../vault/host";
import { isHidden } from "../../vault/paths";
import { contentFits, positionsFit } from "./cache-fit";
import { spansIn, toNoteMetadata } from "./cached-metadata";

/**
 * Serves Obsidian's metadata cache when it is of the very text asked about, and our own parser's
 * reading otherwise. The cache lags every write, and at start-up it may be missing or old.
 */
export class VaultMetadata implements MetadataSource {
	readonly #app: App;
	readonly #onCaughtUp: (path: string) => void;
	/** Notes written to since the cache last read them. */
	readonly #behind = new WeakSet<TFile>();
	/** What the cache has read while we were listening, and from which text. */
	readonly #witnessed = new WeakMap<TFile, { cache: CachedMetadata; fingerprint: string }>();
	readonly #unindexed: Set<TFile>;
	readonly #provisional = new Set<string>();

	/** Listens for as long as `owner` is loaded. */
	constructor(app: App, owner: Component, onCaughtUp: (path: string) => void) {
		const { vault, metadataCache } = app;

		this.#app = app;
		this.#onCaughtUp = onCaughtUp;
		this.#unindexed = new Set(vault.getMarkdownFiles().filter((file) => this.#awaitsIndex(file)));

		for (const event of [
			vault.on("create", (file) => {
				if (file instanceof TFile && this.#awaitsIndex(file)) this.#unindexed.add(file);
			}),
			vault.on("modify", (file) => {
				if (file instanceof TFile) this.#behind.add(file);
			}),
			vault.on("delete", (file) => {
				if (file instanceof TFile) this.#unindexed.delete(file);
				this.#provisional.delete(file.path);
			}),
			metadataCache.on("changed", (file, text, cache) => {
				this.#witnessed.set(file, { cache, fingerprint: fingerprintOf(text) });
				this.#behind.delete(file);
				this.#caughtUp(file);
			}),
			metadataCache.on("resolved", () => this.#recount()),
		]) {
			owner.registerEvent(event);
		}
	}

	of(path: string, text: string): { metadata: NoteMetadata; provisional: boolean } {
		const file = this.#app.vault.getFileByPath(path);
		const cached = file ? this.#fromCache(file, text) : undefined;

		if (cached) this.#provisional.delete(path);
		else this.#provisional.add(path);

		return { metadata: cached ?? parseNote(text), provisional: !cached };
	}

	pending(): number {
		// Caches that load from storage come with no event. Trying one is enough to notice that.
		const [first] = this.#unindexed;
		if (first && !this.#awaitsIndex(first)) this.#recount();

		return this.#unindexed.size;
	}

	#fromCache(file: TFile, text: string): NoteMetadata | undefined {
		const witnessed = this.#witnessed.get(file);
		const cache = witnessed?.cache ?? this.#app.metadataCache.getFileCache(file);

		if (!cache) return undefined;
		if (witnessed ? witnessed.fingerprint !== fingerprintOf(text) : this.#behind.has(file)) {
			return undefined;
		}

		const spanOf = spansIn(text);
		const metadata = toNoteMetadata(cache, spanOf);
		const isOfText = witnessed !== undefined || contentFits(cache, metadata, text, spanOf);

		return isOfText && positionsFit(metadata, text) ? metadata : undefined;
	}

	#awaitsIndex(file: TFile): boolean {
		const { vault, metadataCache } = this.#app;

		return (
			file.extension === "md" &&
			!isHidden(file.path) &&
			!metadataCache.getFileCache(file) &&
			vault.getFileByPath(file.path) === file
		);
	}

	#recount(): void {
		for (const file of this.#unindexed) {
			if (!this.#awaitsIndex(file)) this.#caughtUp(file);
		}
	}

	#caughtUp(file: TFile): void {
		this.#unindexed.delete(file);
		if (this.#provisional.delete(file.path)) this.#onCaughtUp(file.path);
	}
}

/** FNV-1a and the length: enough to tell two versions of one note apart, without keeping either. */
function fingerprintOf(text: string): string {
	const start = text.startsWith("\uFEFF") ? 1 : 0;
	let hash = 0x811c9dc5;

	for (let index = start; index < text.length; index++) {
		hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
	}

	return `${text.length - start}:${hash}`;
}
