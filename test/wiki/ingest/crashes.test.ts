import { describe, expect, test } from "vitest";
import { beforeWriting, FAULTS, strike, strikeAt } from "../../changes/faults";
import { startEngine } from "../../support/test-vault";
import { archived, inboxOf, prepared } from "./vault";

const ENTRIES = ["2026-12-01\nOne", "Two"];

test.each(FAULTS)("after a %s at any write, a retry does everything once", async (fault) => {
	let step = 0;

	for (let struck = true; struck; step++) {
		const { call, disk, host } = await prepared(inboxOf(...ENTRIES, "Kept"), { limit: 2 });
		const request = { ingest_id: 1, skip: ["raw/A.md"] };
		let writes = 0;

		disk.write("raw/A.md", "A source");
		host.beforeWrite = (path, bytes) => writes++ === step && strike(host, fault, path, bytes);

		const first = await call("finalize_ingest", request).catch(() => undefined);
		const logFailed = /log was not written: .*ENOSPC/.test(first?.warnings.join());

		struck = writes > step;
		await startEngine(disk).call("finalize_ingest", request);

		expect(archived(disk), `write ${step}`).toEqual(ENTRIES);
		expect(disk.text("inbox.md")).toBe(inboxOf("Kept"));
		expect(disk.text("wiki/ingested.md")?.match(/^- /gm)).toHaveLength(1);

		const logged = disk.text("wiki/log.md")?.match(/^## /gm)?.length ?? 0;

		expect(logFailed ? [0, 1] : [1]).toContain(logged);
	}

	expect(step).toBeGreaterThan(10);
});

describe("a capture typed into an inbox that finalize has already cut", () => {
	test.each(FAULTS)("takes nothing out of the archive after a %s", async (fault) => {
		const { call, disk, host } = await prepared(inboxOf("One", "Two"));

		beforeWriting(host, "ingest.json", (path, bytes) => {
			disk.append("inbox.md", "Late\n");
			strike(host, fault, path, bytes);
		});

		await call("finalize_ingest").catch(() => undefined);

		const result = await startEngine(disk).call("finalize_ingest", { ingest_id: 1 });

		expect(result.entry_count).toBe(2);
		expect(archived(disk)).toEqual(["One", "Two"]);
		expect(disk.text("inbox.md")).toBe(`${inboxOf()}Late\n`);
	});

	test("loses no other entry by repeating one", async () => {
		const { call, disk, host } = await prepared(inboxOf("One\nin\nlines", "Two"));

		strikeAt(host, "ingest.json", "kill");
		await expect(call("finalize_ingest")).rejects.toThrow();
		disk.append("inbox.md", "One\nin\nlines\n");
		await startEngine(disk).engine.started;

		expect(archived(disk)).toEqual(["One\nin\nlines", "Two"]);
	});
});

test("a capture typed after a crash that left the inbox whole keeps the ingest open", async () => {
	const { call, disk, host } = await prepared(inboxOf("One"));

	strikeAt(host, "inbox.md", "kill");
	await expect(call("finalize_ingest")).rejects.toThrow();
	disk.append("inbox.md", "Late\n");

	const next = startEngine(disk);

	expect((await next.call("prepare_ingest")).already_in_progress).toBe(true);
	expect(archived(disk)).toEqual([]);
	expect(disk.text("inbox.md")).toBe(`${inboxOf("One")}Late\n`);
});

test("a capture typed into a torn inbox stays, and the old inbox is saved", async () => {
	const { call, disk, host } = await prepared(inboxOf("One", "Two"), { limit: 1 });

	strikeAt(host, "inbox.md", "tear", 0);
	await expect(call("finalize_ingest")).rejects.toThrow();
	disk.append("inbox.md", "Late\n");

	const status = await startEngine(disk).call("status");
	const saved = Object.entries(disk.notes()).filter(([path]) =>
		path.startsWith("Sparks recovered/"),
	);

	expect(disk.text("inbox.md")).toBe("Late\n");
	expect(saved.map(([, text]) => text)).toEqual([inboxOf("One", "Two")]);
	expect(JSON.stringify(status)).toContain("Sparks recovered");
});
