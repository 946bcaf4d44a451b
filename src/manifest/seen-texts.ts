import { sha256 } from "../vault/bytes";
import type { Cache } from "../vault/host";
import type { Database } from "./database";

const PREFIX = "text-";
const FLUSH_BYTES = 2 * 1024 * 1024;

/**
 * The last seen bytes of each page and text source, kept beside the manifest under their hash.
 * They are what "before" means when a file is changed behind Sparks' back. A cache that fails only
 * costs that knowledge, so no failure leaves this class.
 */
export class SeenTexts {
	readonly #unwritten = new Map<string, Uint8Array>();
	readonly #released = new Set<string>();
	#unwrittenBytes = 0;

	constructor(private readonly cache: Cache) {}

	async get(hash: string): Promise<Uint8Array | undefined> {
		const key = PREFIX + hash;
		const unwritten = this.#unwritten.get(key);

		if (unwritten) return unwritten;

		const [stored] = await this.cache.get([key]).catch(() => []);

		// A damaged text would be linted, and kept in the history, as if it were the note's.
		return stored && (await sha256(stored)) === hash ? stored : undefined;
	}

	async keep(hash: string, bytes: Uint8Array): Promise<void> {
		this.#unwritten.set(PREFIX + hash, bytes);
		this.#unwrittenBytes += bytes.length;

		if (this.#unwrittenBytes >= FLUSH_BYTES) await this.flush();
	}

	/** Notes that one user of this text is gone. `collect` decides whether it was the last. */
	release(hash: string): void {
		this.#released.add(hash);
	}

	/** For a new manifest, which knows nothing of what an earlier one left. */
	async releaseAll(): Promise<void> {
		for (const key of await this.cache.keys().catch(() => [])) {
			if (key.startsWith(PREFIX)) this.release(key.slice(PREFIX.length));
		}
	}

	async flush(): Promise<void> {
		if (this.#unwritten.size > 0) await this.cache.put(this.#unwritten).catch(() => undefined);

		this.#unwritten.clear();
		this.#unwrittenBytes = 0;
	}

	/** Call it only once the manifest is saved, or a restart would miss texts that it names. */
	async collect(db: Database, pace: () => Promise<void>): Promise<void> {
		const unused: string[] = [];

		for (const hash of this.#released) {
			const uses = db.values(
				`SELECT 1 FROM files WHERE hash = ?1
				UNION ALL SELECT 1 FROM baselines WHERE source_hash = ?1 LIMIT 1`,
				hash,
			);

			if (uses.length === 0) unused.push(PREFIX + hash);
			await pace();
		}

		this.#released.clear();
		if (unused.length > 0) await this.cache.delete(unused).catch(() => undefined);
	}
}
