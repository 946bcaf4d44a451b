import { existsSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { FileLock } from "../../src/node/file-lock";
import { childProgram, scratchFolder, withoutAccessTo } from "./scratch";

const IMPATIENT = { expiry: 60_000, patience: 30 };

function age(root: string, name: string, seconds: number) {
	const time = Date.now() / 1000 - seconds;

	utimesSync(join(root, ".sparks", name), time, time);
}

describe("the lock", () => {
	it("keeps a second writer waiting until the first lets go", async () => {
		const root = scratchFolder();
		const order = [];
		const first = await new FileLock(root).acquire();
		const second = new FileLock(root).acquire().finally(() => order.push("second has it"));

		await first.confirm();
		order.push("first lets go");
		await first.release();
		await (await second).release();

		expect(order).toEqual(["first lets go", "second has it"]);
		expect(readdirSync(join(root, ".sparks"))).toEqual([]);
	});

	it("answers busy after waiting too long", async () => {
		const lock = new FileLock(scratchFolder(), IMPATIENT);

		await lock.acquire();

		await expect(lock.acquire()).rejects.toMatchObject({ code: "busy" });
	});

	it("is renewed by each step of its holder", async () => {
		const root = scratchFolder();
		const held = await new FileLock(root, IMPATIENT).acquire();

		age(root, "lock", 120);
		await held.confirm();

		await expect(new FileLock(root, IMPATIENT).acquire()).rejects.toMatchObject({ code: "busy" });
	});

	it("passes from a stalled holder, who can then neither write nor unlock", async () => {
		const root = scratchFolder();
		const stalled = await new FileLock(root, IMPATIENT).acquire();

		age(root, "lock", 120);
		const next = await new FileLock(root, IMPATIENT).acquire();

		await expect(stalled.confirm()).rejects.toMatchObject({ code: "busy" });
		await stalled.release();
		await expect(next.confirm()).resolves.toBeUndefined();
	});

	it.each([
		["is empty", { ".sparks/lock": "" }, 120],
		["is dated far ahead", { ".sparks/lock": "nonce" }, -3600],
		["was half taken over", { ".sparks/lock": "nonce", ".sparks/lock-takeover": "" }, 120],
	])("is taken when what a crash left %s", async (_case, files, seconds) => {
		const root = scratchFolder(files);

		for (const name of readdirSync(join(root, ".sparks"))) age(root, name, seconds);
		await (await new FileLock(root, IMPATIENT).acquire()).release();

		expect(readdirSync(join(root, ".sparks"))).toEqual([]);
	});

	it("leaves an expired lock to the waiter who is already taking it over", async () => {
		const root = scratchFolder({ ".sparks/lock": "nonce", ".sparks/lock-takeover": "" });

		age(root, "lock", 120);

		await expect(new FileLock(root, IMPATIENT).acquire()).rejects.toMatchObject({ code: "busy" });
		expect(readFileSync(join(root, ".sparks/lock"), "utf8")).toBe("nonce");
	});

	it("says so when the vault cannot be written to, and does not make a missing one", async () => {
		const root = scratchFolder();
		const acquire = () => new FileLock(root).acquire();

		await expect(withoutAccessTo(root, acquire)).rejects.toMatchObject({ code: "io_error" });

		rmSync(root, { recursive: true });
		await expect(acquire()).rejects.toMatchObject({ code: "io_error" });
		expect(existsSync(root)).toBe(false);
	});
});

describe("the lock among real processes", () => {
	// Every third turn ends as a crash would: the lock stays behind, expired, for all to race for.
	const WRITER = `
		import { readFileSync, utimesSync, writeFileSync } from "node:fs";
		import { FileLock } from "./file-lock";
		import { sleep } from "./system-clock";

		const root = process.argv[2];

		process.stdin.on("end", async () => {
			for (let turn = 0; turn < 30; turn++) {
				const held = await new FileLock(root).acquire();
				const count = Number(readFileSync(root + "/count", "utf8"));

				await sleep(1);
				await held.confirm();
				writeFileSync(root + "/count", String(count + 1));

				if (turn % 3 === 0) utimesSync(root + "/.sparks/lock", 1, 1);
				else await held.release();

				await sleep(3);
			}
		}).resume();

		console.log("ready");
	`;

	it("lets one in at a time, through sixty takeovers", async () => {
		const root = scratchFolder({ count: "0" });
		const start = childProgram(WRITER);
		const writers = Array.from({ length: 6 }, () => start(root));

		await vi.waitUntil(() => writers.every((writer) => writer.output()), 30_000);
		for (const { child } of writers) child.stdin.end();

		expect(await Promise.all(writers.map(({ exited }) => exited))).toEqual([0, 0, 0, 0, 0, 0]);
		expect(readFileSync(join(root, "count"), "utf8")).toBe("180");
	});

	it("outlasts a holder that was killed", async () => {
		const root = scratchFolder();
		const holder = childProgram(`
			import { FileLock } from "./file-lock";

			process.stdin.resume();
			new FileLock(process.argv[2]).acquire().then(() => console.log("held"));
		`)(root);

		await vi.waitUntil(holder.output, 30_000);
		holder.child.kill("SIGKILL");

		const held = await new FileLock(root, { expiry: 200, patience: 30_000 }).acquire();

		await expect(held.confirm()).resolves.toBeUndefined();
	});
});
