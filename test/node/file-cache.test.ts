import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fileCache } from "../../src/node/file-cache";
import { bytes, childProgram, scratchFolder } from "./scratch";

const entries = (values: Record<string, string>) =>
	new Map(Object.entries(values).map(([key, text]) => [key, bytes(text)]));

describe("the cache", () => {
	it("stores, replaces and deletes values, an empty one included", async () => {
		const cache = fileCache(join(scratchFolder(), "cache"));

		expect(await cache.keys()).toEqual([]);

		await cache.put(entries({ manifest: "old", "text-1": "", "text-2": "two" }));
		await cache.put(entries({ manifest: "new" }));
		await cache.delete(["text-2", "never-there"]);

		expect((await cache.keys()).sort()).toEqual(["manifest", "text-1"]);
		expect(await cache.get(["manifest", "text-2", "text-1"])).toStrictEqual([
			bytes("new"),
			undefined,
			bytes(""),
		]);
	});

	it("takes a file that a power cut shortened or zeroed for missing", async () => {
		const folder = scratchFolder();
		const cache = fileCache(folder);

		await cache.put(entries({ short: "some text", empty: "some text", zeroed: "some text" }));
		truncateSync(join(folder, "short"), 8);
		truncateSync(join(folder, "empty"), 0);
		writeFileSync(join(folder, "zeroed"), readFileSync(join(folder, "zeroed")).fill(0));

		expect(await cache.get(["short", "empty", "zeroed"])).toEqual([
			undefined,
			undefined,
			undefined,
		]);
	});

	it("is readable by its owner alone", async () => {
		const folder = join(scratchFolder(), "cache");

		await fileCache(folder).put(entries({ manifest: "" }));

		expect(statSync(folder).mode & 0o777).toBe(0o700);
		expect(statSync(join(folder, "manifest")).mode & 0o777).toBe(0o600);
	});

	it("refuses a key that is a path", async () => {
		await expect(fileCache(scratchFolder()).get(["../a"])).rejects.toThrow("not a cache key");
	});

	it("never shows part of a value that other processes are writing", async () => {
		const folder = scratchFolder();
		const start = childProgram(`
			import { fileCache } from "./file-cache";

			(async () => {
				const cache = fileCache(process.argv[2]);

				for (let turn = 0; turn < 40; turn++) {
					await cache.put(new Map([["manifest", new Uint8Array(200_000).fill(process.pid)]]));

					const [value] = await cache.get(["manifest"]);
					if (value?.length !== 200_000 || value.some((byte) => byte !== value[0])) process.exit(1);
				}
			})();
		`);

		expect(await Promise.all([1, 2, 3].map(() => start(folder).exited))).toEqual([0, 0, 0]);
	});
});
