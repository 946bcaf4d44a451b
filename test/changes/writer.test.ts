import { describe, expect, test, vi } from "vitest";
import type { Guard } from "../../src/changes/edit";
import { Writer } from "../../src/changes/writer";
import { LIMITS } from "../../src/vault/limits";
import { MemoryDisk, MemoryHost } from "../support/memory-host";
import { beforeWriting, FAULTS, JOURNAL, strike, strikeAt } from "./faults";

const HISTORY = ".sparks/device-a/history/00000001.jsonl";
const OLD = {
	"a.md": "\ufeffOld A\r\nand more\r\n",
	"b.md": "Old B\nand more\n",
	"gone.md": "Gone\n",
};
const NEW = { "a.md": "\ufeffNew A\r\n", "b.md": "New B\n", "new.md": "Made\n" };

function start(disk = new MemoryDisk(OLD), deviceId?: string) {
	const host = new MemoryHost(disk, { deviceId });
	const events: string[] = [];
	const writer = new Writer(host, async (paths) => void events.push(`index ${paths.join()}`));

	const change = (guards: Guard[] = []) =>
		writer.apply({
			client: "agent",
			action: "test",
			guards,
			async plan(draft) {
				events.push("plan");
				await draft.writeText("a.md", "New A\r\n");
				await draft.writeText("b.md", "New B\n");
				await draft.writeText("new.md", "Made\n");
				await draft.write("gone.md", undefined);
			},
		});

	return { disk, host, writer, events, change };
}

/** A disk whose writer died as it came to this file. */
async function crashedAt(path: string, fault: "kill" | "tear" = "kill") {
	const { disk, host, change } = start();

	strikeAt(host, path, fault);
	await expect(change()).rejects.toThrow();

	return disk;
}

function records(disk: MemoryDisk) {
	return disk
		.text(HISTORY)!
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
}

describe("a change", () => {
	test("saves editors, plans, is guarded and journalled, writes, and is indexed", async () => {
		const { disk, host, events, change } = start();

		host.files.saveEditors = async () => void events.push("save");
		host.beforeWrite = (path) => events.push(path);
		await change([({ path }) => void (path === "a.md" && events.push("guard"))]);

		expect(events).toEqual([
			...[".sparks/.gitignore", "save", "plan", "guard", JOURNAL],
			...["a.md", "b.md", "new.md", "gone.md", HISTORY, JOURNAL],
			"index a.md,b.md,new.md,gone.md",
		]);
		expect(disk.notes()).toEqual(NEW);
	});

	test("is kept in the history with the old text, unless it changes nothing", async () => {
		const { disk, change } = start();

		await change();

		expect((await change()).change).toBeUndefined();
		expect(records(disk)).toMatchObject([{ version: 2, client: "agent", action: "test" }]);
		expect(records(disk)[0].files[0]).toMatchObject({
			path: "a.md",
			before: OLD["a.md"],
			after: NEW["a.md"],
		});
	});

	test("writes nothing when a guard refuses its last file", async () => {
		const { disk, change } = start();

		const refuse: Guard = ({ after }) => {
			if (!after) throw new Error("Refused");
		};

		await expect(change([refuse])).rejects.toThrow("Refused");
		expect(disk.notes()).toEqual(OLD);
	});

	test("is planned again when a file moves on", async () => {
		const { disk, host, change } = start();

		beforeWriting(host, "b.md", () => disk.write("b.md", "Typed\n"));
		await change();

		expect(disk.notes()).toEqual(NEW);
		expect(records(disk)).toHaveLength(1);
		expect(records(disk)[0].files[1].before).toBe("Typed\n");
	});

	test("gives up on a file that never rests", async () => {
		const { disk, host, change } = start();

		host.beforeWrite = (path) => path === "b.md" && disk.append(path, "x");

		await expect(change()).rejects.toMatchObject({ code: "conflict" });
		expect(disk.text("a.md")).toBe(OLD["a.md"]);
	});

	test("refuses a huge note, but reads Sparks' own state at any size", async () => {
		const { disk, writer } = start();
		const huge = new Uint8Array(LIMITS.inboxBytes + 1);

		const sizeOf = (path: string) => {
			disk.write(path, huge);

			return writer.apply({
				client: "",
				action: "",
				guards: [],
				plan: async (draft) => (await draft.read(path))?.length,
			});
		};

		await expect(sizeOf("huge.md")).rejects.toMatchObject({ code: "too_large" });
		expect((await sizeOf(".sparks/device-a/ingest.json")).result).toBe(huge.length);
	});
});

describe("a failing disk", () => {
	describe.each(["refuse", "fill"] as const)("(%s)", (fault) => {
		test.each([JOURNAL, "a.md", "b.md", "new.md", "gone.md", HISTORY, ".gitignore"])(
			"at %s gives an error and the old text, and the next change works",
			async (path) => {
				const { disk, host, change } = start();

				strikeAt(host, path, fault, path === ".gitignore" ? 0 : 0.9);

				await expect(change()).rejects.toMatchObject({
					code: "io_error",
					message: expect.stringContaining("ENOSPC"),
				});
				expect(disk.notes()).toEqual(OLD);

				await change();
				expect(disk.notes()).toEqual(NEW);
				expect(disk.text(".sparks/.gitignore")).toBe("*\n");
			},
		);
	});

	test("that stays full keeps the old text in the journal until there is room", async () => {
		const { disk, host, writer, change } = start();

		host.beforeWrite = (path, bytes) => path === "b.md" && strike(host, "fill", path, bytes);
		await expect(change()).rejects.toMatchObject({ code: "outcome_unknown" });

		host.beforeWrite = undefined;
		await writer.heal();
		expect(disk.notes()).toEqual(OLD);
	});
});

describe("a rollback, of a file that was typed into after it was written,", () => {
	const TYPED = { ...OLD, "a.md": `${OLD["a.md"]}Mine\r\n` };

	test("takes out our edit and keeps theirs", async () => {
		const { disk, host, change } = start();

		beforeWriting(host, "b.md", (path, bytes) => {
			disk.append("a.md", "Mine\r\n");
			strike(host, "refuse", path, bytes);
		});

		await expect(change()).rejects.toMatchObject({ code: "io_error" });
		expect(disk.notes()).toEqual(TYPED);
	});

	/** What `a` holds once a change to it, to `b` and to `c` has failed at `c`. */
	async function rolledBack(a: { before: string; after: string; meanwhile: string }) {
		const { disk, host, writer } = start(new MemoryDisk({ a: a.before, b: "B\n", c: "C\n" }));

		beforeWriting(host, "c", (path, bytes) => {
			disk.write("a", a.meanwhile);
			strike(host, "refuse", path, bytes);
		});

		const change = writer.apply({
			client: "",
			action: "",
			guards: [],
			async plan(draft) {
				await draft.writeText("a", a.after);
				for (const path of ["b", "c"]) await draft.writeText(path, "New\n");
			},
		});

		await expect(change).rejects.toMatchObject({ code: "io_error" });

		return disk.text("a");
	}

	test("keeps its lone carriage returns", async () => {
		const a = { before: "Old\rMore\r", after: "New\nMore\n", meanwhile: "New\rMore\rMine\r" };

		expect(await rolledBack(a)).toBe("Old\rMore\rMine\r");
	});

	test("doubles nothing when an editor saved over our edit from the old text", async () => {
		const a = { before: "Top\nA\nB\nC\n", after: "Top\n", meanwhile: "Top\nA\nB, mine\nC\n" };

		expect(await rolledBack(a)).toBe(a.meanwhile);
	});

	test("lets the change be planned again and made once, when a later file moved on", async () => {
		const { disk, host, writer } = start(new MemoryDisk({ a: "A\n", b: "B\n", c: "C\n" }));

		beforeWriting(host, "c", () => ["a", "b", "c"].forEach((path) => disk.append(path, "Mine\n")));

		await writer.apply({
			client: "",
			action: "",
			guards: [],
			async plan(draft) {
				for (const path of ["a", "b", "c"]) {
					await draft.writeText(path, (await draft.readText(path))!.replace("\n", " too\n"));
				}
			},
		});

		expect(disk.notes()).toEqual({ a: "A too\nMine\n", b: "B too\nMine\n", c: "C too\nMine\n" });
	});

	test.each(FAULTS)("loses none of it if that is cut off too (%s)", async (fault) => {
		for (let step = 0; step < 8; step++) {
			const disk = await crashedAt("b.md", "tear");
			const { host, writer } = start(disk);
			let writes = 0;

			disk.append("a.md", "Mine\r\n");
			host.beforeWrite = (path, bytes) => writes++ === step && strike(host, fault, path, bytes);
			await writer.heal().catch(() => undefined);
			await start(disk).writer.heal();

			expect(Object.values(disk.notes()).join()).toContain("Mine");
			expect(Object.values(disk.notes()).join()).toContain("Old A");
			if (writes <= step) expect(disk.notes()).toEqual(TYPED);
		}
	});
});

describe("a disk that has room again", () => {
	test("has a torn note put right without another write", async () => {
		const { disk, host, change } = start();

		host.beforeWrite = (path, bytes) => path === "b.md" && strike(host, "fill", path, bytes);
		await expect(change()).rejects.toMatchObject({ code: "outcome_unknown" });

		// The first attempt finds the disk still full.
		host.clock.advance(5_000);
		await new Promise((resolve) => setTimeout(resolve, 20));
		expect(disk.notes()).not.toEqual(OLD);
		host.beforeWrite = undefined;

		await vi.waitFor(() => {
			host.clock.advance(5_000);
			expect(disk.notes()).toEqual(OLD);
		});
	});

	test("holds no start of a journal", async () => {
		const { disk, host, change } = start();

		strikeAt(host, JOURNAL, "fill");

		await expect(change()).rejects.toMatchObject({ code: "io_error" });
		expect(disk.files.has(JOURNAL)).toBe(false);
	});
});

describe("a journal", () => {
	test("that is cut short anywhere, with no note touched, troubles nobody", async () => {
		const whole = (await crashedAt("a.md")).text(JOURNAL)!;

		for (let length = 0; length < whole.length; length += 7) {
			const { disk, writer } = start();

			disk.write(JOURNAL, whole.slice(0, length));
			await writer.heal();

			expect(disk.notes()).toEqual(OLD);
			expect(disk.files.has(JOURNAL)).toBe(false);
		}
	});

	test.each([
		["cut short", (text: string) => text.slice(0, -3)],
		["altered in its seal", (text: string) => `#${text}`],
		["altered in its header", (text: string) => text.replace("{", "?")],
	])("that is %s after notes were written is put where it is seen", async (_, damage) => {
		const disk = await crashedAt("b.md");
		const damaged = damage(disk.text(JOURNAL)!);

		disk.write(JOURNAL, damaged);
		await start(disk).writer.heal();

		expect(Object.entries(disk.notes())).toContainEqual([
			expect.stringMatching(/^Sparks recovered\/Damaged journal/),
			damaged,
		]);
	});

	test("that a sync brings back after later changes is dropped", async () => {
		const { disk, host, writer, change } = start();
		let uploaded = "";

		beforeWriting(host, "a.md", () => (uploaded = disk.text(JOURNAL)!));
		await change();
		await writer.apply({
			client: "",
			action: "",
			guards: [],
			plan: (draft) => draft.writeText("gone.md", OLD["gone.md"]),
		});

		disk.write(JOURNAL, uploaded);
		await start(disk).writer.heal();

		expect(disk.notes()).toEqual({ ...NEW, "gone.md": OLD["gone.md"] });
		expect(disk.files.has(JOURNAL)).toBe(false);
	});
});

describe("after a crash", () => {
	test("a recovered note that a second crash tore is completed", async () => {
		const disk = await crashedAt("a.md");

		disk.write("a.md", "Mine\n");

		const { host, writer } = start(disk);

		strikeAt(host, "-1.md", "tear");
		await expect(writer.heal()).rejects.toThrow();
		await start(disk).writer.heal();

		expect(Object.values(disk.notes())).toContain(OLD["a.md"]);
	});

	test.each([
		[JOURNAL, "tear", OLD],
		["a.md", "kill", OLD],
		["b.md", "kill", NEW],
		["b.md", "tear", OLD],
		["new.md", "tear", OLD],
		[HISTORY, "kill", NEW],
	] as const)(
		"at %s (%s) the change is whole or absent, even if recovery fails too",
		async (path, first, notes) => {
			for (const fault of FAULTS) {
				for (let step = 0; step < 8; step++) {
					const disk = await crashedAt(path, first);
					const { host, writer } = start(disk);
					let writes = 0;

					host.beforeWrite = (each, bytes) => writes++ === step && strike(host, fault, each, bytes);
					await writer.heal().catch(() => undefined);
					await start(disk).writer.heal();

					expect(writes > step ? [OLD, NEW] : [notes], `${fault} at ${step}`).toContainEqual(
						disk.notes(),
					);
					expect([...disk.files.keys()].filter((each) => /journal(-undoing)?$/.test(each))).toEqual(
						[],
					);
				}
			}
		},
	);

	test.each([
		["adds to", `${OLD["a.md"]}Mine\r\n`],
		["cuts the end off", "\ufeffOld A\r\n"],
	])("a person who %s a file keeps the edit, and the old text is saved", async (_, text) => {
		const disk = await crashedAt("a.md");

		disk.write("a.md", text);
		await start(disk).writer.heal();

		const [saved = ""] = Object.keys(disk.notes());

		expect(saved).toMatch(/^Sparks recovered\/a 2026-12-25 .*\.md$/);
		expect(disk.notes()).toEqual({ ...OLD, "a.md": text, [saved]: OLD["a.md"] });
	});

	test("another device's journal is ignored", async () => {
		const disk = await crashedAt("b.md");
		const [notes, journal] = [disk.notes(), disk.text(JOURNAL)];
		const { host, writer } = start(disk, "device-b");

		await writer.heal();
		await writer.apply({
			client: "",
			action: "",
			guards: [],
			plan: (draft) => draft.writeText("c.md", "C"),
		});

		expect(disk.notes()).toEqual({ ...notes, "c.md": "C" });
		expect(disk.text(JOURNAL)).toBe(journal);
		expect(host.reads).not.toContain(JOURNAL);
	});

	test("a newer Sparks' journal stops writing, and is kept", async () => {
		const { disk, change } = start();

		disk.write(JOURNAL, `sparks-journal 2 ${"0".repeat(64)}\n`);

		await expect(change()).rejects.toMatchObject({ code: "unsupported_version" });
		expect(disk.files.has(JOURNAL)).toBe(true);
	});
});
