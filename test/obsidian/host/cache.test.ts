import { createStore, keys } from "idb-keyval";
import { expect, it } from "vitest";
import { sameBytes } from "../../../src/vault/bytes";
import { SealedCache } from "../../../src/vault/sealed-cache";
import { hostOn } from "./open";

const MB = 1024 * 1024;

const sample = (length: number) =>
	new Uint8Array(Buffer.alloc(length, "no two parts start alike!"));

it("keeps a large value in parts, of which none outlives it", async () => {
	const { cache } = (await hostOn({})).host;

	for (const length of [5 * MB, 0, 2 * MB, 2 * MB + 1]) {
		await cache.put(
			new Map([
				["large", sample(length)],
				["small", sample(3)],
			]),
		);

		const [large, absent, small] = await cache.get(["large", "absent", "small"]);

		expect(sameBytes(large, sample(length))).toBe(true);
		expect([absent, small]).toEqual([undefined, sample(3)]);
		expect(await cache.keys()).toEqual(["large", "small"]);
	}

	await cache.delete(["large"]);

	const [{ name }] = await indexedDB.databases();

	expect(await keys(createStore(name, "cache"))).toEqual(["small"]);
});

it("refuses a large sealed value that is altered or cut anywhere", async () => {
	const { cache } = (await hostOn({})).host;
	const sealed = new SealedCache(cache, "sample 1");

	await sealed.save("key", sample(5 * MB));
	expect(sameBytes(await sealed.load("key"), sample(5 * MB))).toBe(true);

	const [stored] = await cache.get(["key"]);
	const alteredAt = (at: number) => stored.slice().fill(0, at, at + 1);

	for (const damaged of [alteredAt(MB), alteredAt(5 * MB), stored.slice(0, -MB)]) {
		await cache.put(new Map([["key", damaged]]));
		expect((await sealed.load("key"))?.length).toBeUndefined();
	}
});
