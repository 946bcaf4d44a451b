import type { Cache } from "../vault/host";
import { SealedCache } from "../vault/sealed-cache";
import { SCHEMA_VERSION } from "./schema";

const KEY = "manifest";
const FORMAT = `sparks-manifest ${SCHEMA_VERSION}`;

/** Undefined if it is damaged, too: SQLite trusts its own pages, and must never open those. */
export function loadImage(
	cache: Cache,
	pace: () => Promise<void>,
): Promise<Uint8Array | undefined> {
	return new SealedCache(cache, FORMAT).load(KEY, pace);
}

/** Answers whether it was saved. */
export function saveImage(
	cache: Cache,
	image: Uint8Array,
	pace: () => Promise<void>,
): Promise<boolean> {
	return new SealedCache(cache, FORMAT).save(KEY, image, pace);
}
