import { expect, test } from "vitest";
import { SeenTexts } from "../../src/manifest/seen-texts";
import { sha256 } from "../../src/vault/bytes";
import { MemoryDisk, MemoryHost } from "../support/memory-host";

test("a text that was damaged in the cache counts as lost", async () => {
	const disk = new MemoryDisk();
	const texts = new SeenTexts(new MemoryHost(disk).cache);
	const bytes = new TextEncoder().encode("A page.");
	const hash = await sha256(bytes);

	await texts.keep(hash, bytes);
	await texts.flush();
	expect(await texts.get(hash)).toEqual(bytes);

	disk.cache.set(`text-${hash}`, bytes.with(2, 0));
	expect(await texts.get(hash)).toBeUndefined();
});
