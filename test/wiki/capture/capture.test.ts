import { expect, it } from "vitest";
import { linkToPassage } from "../../../src/markdown/captures/passage-link";
import { remarkEntry } from "../../../src/markdown/captures/remark";
import { capture, captureUnindexed } from "../../../src/operations/capture";
import { MemoryDisk, MemoryHost } from "../../support/memory-host";
import { AGENT, newWiki, page, PERSON } from "../../support/test-vault";

it("dates a capture by the person's clock when it was made, and keeps the inbox's bytes", async () => {
	const inbox = "\uFEFF# Inbox\r\n\r\n---\r\nOld";
	const { engine, disk, call } = await newWiki({ "inbox.md": inbox });

	disk.clock.offset = -300;
	await engine.run(capture, { text: "2020-01-02\nNew", time: Date.UTC(2026, 11, 2, 3) }, PERSON);

	expect(disk.text("inbox.md")).toBe(
		`${inbox}\r\n\r\n---\r\n\r\n2026-12-01 22:00\r\n\r\n2020-01-02\r\nNew\r\n\r\n---\r\n\r\n`,
	);
	expect((await call("prepare_ingest")).entries).toMatchObject([
		{ content: "Old" },
		{ capture_date: "2026-12-01", content: "2020-01-02\nNew" },
	]);
});

it("keeps two equal captures, but does not double one that is tried again", async () => {
	const { engine, call } = await newWiki();

	for (const retry of [true, false, true]) await engine.run(capture, { text: "A", retry }, PERSON);

	expect((await call("status")).inbox_pending).toBe(2);
});

it("refuses an agent, no words, and an inbox that it would garble", async () => {
	const { engine, disk, fail } = await newWiki({ "inbox.md": Uint8Array.of(0x63, 0xe9, 0x21) });

	await expect(engine.run(capture, { text: "A" }, AGENT)).rejects.toThrow(/Only the person/);
	await expect(engine.run(capture, { text: " \0" }, PERSON)).rejects.toThrow(/text/);
	await expect(engine.run(capture, { text: "A" }, PERSON)).rejects.toThrow(/WINDOWS-1252/);
	expect((await fail("capture", { text: "A" })).code).toBe("not_found");
	expect(disk.files.get("inbox.md")?.bytes).toHaveLength(3);
});

it("needs no index where the profile names the inbox, and does not guess where it does not", async () => {
	const named = new MemoryDisk({ "Sparks.md": "---\ninbox: In/Box.md\n---\n" });
	const unnamed = new MemoryDisk({ "inbox.md": "Mine" });

	await captureUnindexed(new MemoryHost(named), { text: "Early" }, PERSON);

	expect(named.text("In/Box.md")).toContain("\nEarly\n");
	expect(await captureUnindexed(new MemoryHost(unnamed), { text: "A" }, PERSON)).toBeUndefined();
	expect(unnamed.notes()).toEqual({ "inbox.md": "Mine" });
});

it("gives an agent a remark that the contract explains, with a link that it can read", async () => {
	const text = page("Tides", "## C# [x]: `why`?\n\nThe sun.\n\n## Later\n\nMore.");
	const { engine, call } = await newWiki({ "wiki/Tides.md": text });
	const line = text.split("\n").indexOf("The sun.") + 1;
	const link = linkToPassage("wiki/Tides.md", text, line);

	await engine.run(capture, { text: remarkEntry({ link, text: "The sun." }, "Moon.") }, PERSON);

	const [{ content }] = (await call("prepare_ingest")).entries;

	expect(await call("describe")).toContain(`"${content.slice(0, content.indexOf(" [["))}"`);
	expect((await call("read", { path: link })).content).toBe("## C# [x]: `why`?\n\nThe sun.\n\n");
});
