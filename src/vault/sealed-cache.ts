import { sha256 } from "./bytes";
import type { Cache } from "./host";

/** Hashing or copying this much takes a few milliseconds, and neither can be interrupted. */
const SLICE_BYTES = 2 * 1024 * 1024;

const unpaced = (): Promise<void> => Promise.resolve();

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

	async load(key: string, pace = unpaced): Promise<Uint8Array | undefined> {
		const [stored] = await this.cache.get([key]).catch(() => []);

		if (!stored) return undefined;

		const headerLength = stored.indexOf("\n".charCodeAt(0)) + 1;
		const value = stored.subarray(headerLength);
		const header = new TextDecoder().decode(stored.subarray(0, headerLength));

		return header === (await this.#headerFor(value, pace)) ? value : undefined;
	}

	/** Answers whether it was saved. */
	async save(key: string, value: Uint8Array, pace = unpaced): Promise<boolean> {
		const header = new TextEncoder().encode(await this.#headerFor(value, pace));
		const stored = new Uint8Array(header.length + value.length);

		stored.set(header);

		for (let start = 0; start < value.length; start += SLICE_BYTES) {
			stored.set(value.subarray(start, start + SLICE_BYTES), header.length + start);
			await pace();
		}

		return this.cache.put(new Map([[key, stored]])).then(
			() => true,
			() => false,
		);
	}

	/** It has a checksum for each slice. */
	async #headerFor(value: Uint8Array, pace: () => Promise<void>): Promise<string> {
		const checksums: string[] = [];

		for (let start = 0; start === 0 || start < value.length; start += SLICE_BYTES) {
			await pace();
			checksums.push(await sha256(value.subarray(start, start + SLICE_BYTES)));
		}

		return `${this.format} ${checksums.join()}\n`;
	}
}
