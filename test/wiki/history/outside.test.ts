import { describe, expect, test } from "vitest";
import { JOURNAL, strikeAt } from "../../changes/faults";
import { MemoryDisk } from "../../support/memory-host";
import { AGENT, page, startEngine } from "../../support/test-vault";
import {
	A,
	B,
	changes,
	latest,
	MINUTE,
	overwrite,
	settledWiki,
	snapshot,
	undoLatest,
} from "./vault";

/** The other host on this device: the same files and lock, and a cache of its own. */
function otherHost(disk: MemoryDisk, cache = new Map()) {
	const view = new Proxy(disk, {
		get: (target, key) => (key === "cache" ? cache : bound(target, key)),
	});

	return () => startEngine(view, { watch: false });
}

function bound(target, key) {
	return typeof target[key] === "function" ? target[key].bind(target) : target[key];
}

async function once(start, work) {
	const vault = start();

	await work(vault);
	await vault.engine.close();
}

describe("a write on disk", () => {
	test("is recorded when it is what a tool had just failed to write", async () => {
		const vault = await settledWiki();

		strikeAt(vault.host, JOURNAL, "refuse");
		await expect(overwrite(vault, A, "Ruined\n")).rejects.toThrow("could not write its journal");
		vault.disk.write(A, "Ruined\n");

		expect(await latest(vault)).toMatchObject({ outside: true, paths: [A] });
	});

	test("is recorded with the writes near it, and apart from those after a quiet gap", async () => {
		const vault = await settledWiki();

		vault.disk.write(A, "Ruined\n");
		await vault.call("history");
		vault.disk.clock.time += MINUTE;
		vault.disk.remove(B);
		await vault.call("history");
		vault.disk.clock.time += 10 * MINUTE;
		vault.disk.append("wiki/log.md", "Later\n");

		expect((await changes(vault)).slice(0, 2)).toMatchObject([
			{ client: "outside", outside: true, paths: ["wiki/log.md"] },
			{ client: "outside", outside: true, paths: [A, B] },
		]);
	});

	test("is recorded with no call at all", async () => {
		const vault = await settledWiki();

		vault.disk.write(A, "Ruined\n");

		await expect
			.poll(() => {
				vault.disk.clock.advance(300);

				return vault.disk.text(".sparks/device-a/history/00000001.jsonl");
			})
			.toContain("Ruined");
	});

	test("is found after Sparks was not running, and parted by the files' own times", async () => {
		const first = await settledWiki();
		const before = snapshot(first);

		await first.engine.close();
		first.disk.write(A, "Monday\n");
		first.disk.clock.time += 600 * MINUTE;
		first.disk.write(B, "Tuesday\n");

		const vault = startEngine(first.disk);
		const [tuesday, monday] = await changes(vault);

		expect([tuesday.paths, monday.paths]).toEqual([[B], [A]]);

		for (const { id } of [monday, tuesday]) await vault.call("undo", { id });
		expect(snapshot(vault)).toEqual(before);
	});

	test("that no watcher has reported is recorded ahead of our own write to that file", async () => {
		const vault = await settledWiki();
		const before = snapshot(vault);

		vault.disk.watchers.clear();
		vault.disk.append("wiki/log.md", "On disk\n");
		await vault.call("log", { action: "note", title: "By tool" });

		const [own, outside] = await changes(vault);

		expect([own.client, outside.client]).toEqual(["agent", "outside"]);

		for (const { id } of [own, outside]) await vault.call("undo", { id });
		expect(snapshot(vault)).toEqual(before);
	});

	test("is not dated by the time that a moved file brings with it", async () => {
		const vault = await settledWiki();
		const before = snapshot(vault);

		vault.disk.rename(A, "wiki/C.md");
		vault.disk.write(A, "In its place\n");
		await undoLatest(vault);

		expect(snapshot(vault)).toEqual(before);
	});

	test("to a source is recorded, but a new source is a capture", async () => {
		const vault = await settledWiki({ "raw/web/Old.md": "As clipped\n" });

		vault.disk.write("raw/web/Old.md", "Doctored\n");
		vault.disk.write("raw/web/New.md", "Just clipped\n");
		await undoLatest(vault);

		expect(vault.disk.notes()).toMatchObject({
			"raw/web/Old.md": "As clipped\n",
			"raw/web/New.md": "Just clipped\n",
		});
	});

	test("to a thousand files is one change, which keeps only the old text and can be undone", async () => {
		const paths = Array.from({ length: 1_000 }, (_, at) => `wiki/many/P${at}.md`);
		const vault = await settledWiki(
			Object.fromEntries(paths.map((path) => [path, `Old ${path}\n`])),
		);
		const before = snapshot(vault);

		for (const path of paths) vault.disk.write(path, "Checked out\n");

		expect(await latest(vault)).toMatchObject({ paths_total: 1_000 });
		expect(vault.disk.text(".sparks/device-a/history/00000001.jsonl")).not.toContain("Checked out");
		expect((await vault.call("history", { id: (await latest(vault)).id })).diff).toContain(
			"+Checked out",
		);
		expect(JSON.stringify(await undoLatest(vault, AGENT)).length).toBeLessThan(10_000);
		expect(snapshot(vault)).toEqual(before);
	}, 120_000);
});

describe("nothing is recorded", () => {
	test("by a first indexing, or after the cache is lost", async () => {
		const first = await settledWiki();
		const known = await changes(first);

		await first.engine.close();
		first.disk.cache.clear();
		first.disk.write(A, "Changed unseen\n");

		expect(await changes(startEngine(first.disk))).toEqual(known);
	});

	test("when the profile takes in more notes", async () => {
		const profile = (yaml) => `---\npage_folders: ${yaml}\n---\n`;
		const vault = await settledWiki({
			"Sparks.md": profile("[wiki]\nignore: [wiki/drafts]"),
			"wiki/drafts/D.md": "Draft\n",
			"notes/N.md": "Note\n",
		});
		const known = await changes(vault);

		vault.disk.write("Sparks.md", profile("[wiki, notes]\nignore: []"));

		expect(await changes(vault)).toEqual(known);
	});
});

describe("two hosts", () => {
	test("record a write once, and never each other's own", async () => {
		const vault = await settledWiki();
		const companion = otherHost(vault.disk);

		await once(companion, (other) => other.call("status"));
		await overwrite(vault, A, "By tool\n");
		vault.disk.write(B, "On disk\n");

		const known = await changes(vault);

		await once(companion, async (other) => expect(await changes(other)).toEqual(known));
		await once(companion, (other) => other.call("delete", { path: B }));
		expect((await changes(vault)).slice(1)).toEqual(known);
	});

	test("record a deletion once, though one of them saw a text in between", async () => {
		const vault = await settledWiki();
		const companion = otherHost(vault.disk);

		await once(companion, (other) => other.call("status"));
		vault.disk.write(B, "Earlier\n");
		vault.disk.clock.time += MINUTE;
		vault.disk.write(A, "In between\n");
		await vault.call("scan");
		vault.disk.remove(A);
		await once(companion, (other) => other.call("status"));

		const [{ id }] = await changes(vault);

		expect((await vault.call("undo", { id })).counts).toMatchObject({ restored: 2, left_alone: 0 });
	});

	test.each([
		["page", ""],
		["large page", Array.from({ length: 9_000 }, (_, at) => `Line ${at}\n`).join("")],
	])("one that is behind starts from the other's last text of a %s", async (_, body) => {
		const vault = await settledWiki({ [A]: page("A", body) });
		const companion = otherHost(vault.disk);

		await once(companion, (other) => other.call("status"));
		await vault.call("edit", { path: A, append: "By tool." });
		await vault.engine.close();

		const before = snapshot(vault);

		vault.disk.write(A, "Ruined\n");
		await once(companion, undoLatest);
		expect(snapshot(vault)).toEqual(before);
	});
});

describe("when it cannot be recorded", () => {
	const obstacles = {
		"the lock is taken": (vault) => {
			vault.disk.write(".sparks/lock", "another's");
			vault.host.lock.acquire = () => new Promise(() => {});
		},
		"the disk is read-only": (vault) => {
			vault.host.beforeWrite = () => Promise.reject(new Error("EROFS"));
		},
	};

	test.each(Object.keys(obstacles))(
		"because %s, reading goes on and a later process records it",
		async (name) => {
			const first = await settledWiki();
			const before = snapshot(first);

			obstacles[name](first);
			first.disk.write(A, "Ruined\n");

			expect((await first.call("history")).warnings).toEqual([
				expect.stringContaining("not listed yet"),
			]);

			await first.engine.close();
			first.disk.remove(".sparks/lock");

			const vault = startEngine(first.disk);

			await undoLatest(vault);
			expect(snapshot(vault)).toEqual(before);
		},
	);
});
