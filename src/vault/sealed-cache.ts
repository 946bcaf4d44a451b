import { concatBytes, sha256 } from "./bytes";
import type { Cache } from "./host";

/**
 * A cache whose values carry their format and a checksum. One that is missing, damaged or of
 * another format reads as undefined, and a failure to save only makes the next start take longer.
 */
export class SealedCache {
	constructor(
		private readonly cache: Cache,
		/** A name and a version. */
		private readonly format: string,
	) {}

	async load(key: string): Promise<Uint8Array | undefined> {
		const [stored] = await this.cache.get([key]).catch(() => []);

		if (!stored) return undefined;

		const headerLength = stored.indexOf("\n".charCodeAt(0)) + 1;
		const value = stored.subarray(headerLength);
		const header = new TextDecoder().decode(stored.subarray(0, headerLength));

		return header === (await this.#headerFor(value)) ? value : undefined;
	}

	/** Answers whether it was saved. Each step copies the value, so each may need a slice of its own. */
	async save(key: string, value: Uint8Array, pace = () => Promise.resolve()): Promise<boolean> {
		await pace();

		const stored = concatBytes([new TextEncoder().encode(await this.#headerFor(value)), value]);

		await pace();

		return this.cache.put(new Map([[key, stored]])).then(
			() => true,
			() => false,
		);
	}

	async #headerFor(value: Uint8Array): Promise<string> {
		return `${this.format} ${await sha256(value)}\n`;
	}
}
