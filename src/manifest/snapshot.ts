import { concatBytes, sha256 } from "../vault/bytes";
import type { Cache } from "../vault/host";
import { SCHEMA_VERSION } from "./schema";

const KEY = "manifest";

/** The saved manifest, unless it is missing, damaged or of another version. */
export async function loadImage(cache: Cache): Promise<Uint8Array | undefined> {
	const [stored] = await cache.get([KEY]).catch(() => []);

	if (!stored) return undefined;

	const headerLength = stored.indexOf("\n".charCodeAt(0)) + 1;
	const image = stored.subarray(headerLength);
	const header = new TextDecoder().decode(stored.subarray(0, headerLength));

	return header === (await headerFor(image)) ? image : undefined;
}

/** Answers whether it was saved. If not, the next start only takes longer. */
export async function saveImage(cache: Cache, image: Uint8Array): Promise<boolean> {
	const stored = concatBytes([new TextEncoder().encode(await headerFor(image)), image]);

	return cache.put(new Map([[KEY, stored]])).then(
		() => true,
		() => false,
	);
}

/** SQLite trusts its own pages, so damage has to be caught before it opens them. */
async function headerFor(image: Uint8Array): Promise<string> {
	return `sparks-manifest ${SCHEMA_VERSION} ${await sha256(image)}\n`;
}
