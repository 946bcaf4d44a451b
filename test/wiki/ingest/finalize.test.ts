import { describe, expect, test } from "vitest";
import { parseNote } from "../../../src/markdown/parse-note";
import { beforeWriting } from "../../changes/faults";
import { newWiki, page, startEngine } from "../../support/test-vault";
import { archived, inboxOf, numbered, prepared, TODAY } from "./vault";

describe("finalize", () => {
	test("archives the entries that are named, and closes the ingest", async () => {
		const all = numbered(20);
		const { call, disk } = await prepared(inboxOf(...all), { limit: 20 });
		const entries = [2, 4, 6, 8, 10, 12, 14, 16, 18, 20];

		expect(await call("finalize_ingest", { entries })).toMatchObject({
			entry_count: 10,
			remaining: 10,
		});
		expect(archived(disk)).toEqual(all.filter((_, index) => index % 2 === 1));
		expect(disk.text("inbox.md")).toBe(inboxOf(...all.filter((_, index) => index % 2 === 0)));
		expect((await call("prepare_ingest")).ingest_id).toBe(2);
	});

	test("starts a day file with a title, and gives each entry a heading to link to", async () => {
		const { call, disk, ingest } = await prepared(inboxOf("One\n\n```\nnever closed", "Two"));

		await call("finalize_ingest");

		const text = disk.text(TODAY)!;
		const ids = ingest.entries.map(({ source }: { source: string }) => source.split("#")[1]);

		expect(text).toMatch(/^# 2026-12-25\n/);
		expect(parseNote(text).headings.map((heading) => heading.text)).toEqual(["2026-12-25", ...ids]);
	});

	test.each([
		[{ entries: [3] }, "invalid_input"],
		[{ ingest_id: 7 }, "conflict"],
		[{ skip: ["raw/missing.md"] }, "not_found"],
		[{ entrys: [1] }, "invalid_input"],
	])("refuses %j, and changes nothing", async (input, code) => {
		const { call, disk, fail } = await prepared(inboxOf("One", "Two"));
		const notes = disk.notes();

		expect((await fail("finalize_ingest", input)).code).toBe(code);
		expect(disk.notes()).toEqual(notes);
		expect((await call("prepare_ingest")).already_in_progress).toBe(true);
	});

	test("repeats the result of a finished ingest, and leaves the next one open", async () => {
		const { call, disk, fail } = await prepared(inboxOf("One", "Two"), { limit: 1 });
		const first = await call("finalize_ingest");
		const notes = disk.notes();

		expect((await fail("finalize_ingest")).code).toBe("not_found");
		await call("prepare_ingest");

		expect(await call("finalize_ingest", { ingest_id: 1 })).toEqual({
			...first,
			already_finalized: true,
		});
		expect(disk.notes()).toEqual(notes);
	});

	test("from two engines at once archives and logs once", async () => {
		const vault = await prepared(inboxOf("One"));
		const both = [vault, startEngine(vault.disk)];

		await Promise.all(both.map(({ call }) => call("finalize_ingest", { ingest_id: 1 })));

		expect(archived(vault.disk)).toEqual(["One"]);
		expect(vault.disk.text("wiki/log.md")?.match(/^## /gm)).toHaveLength(1);
	});

	test("logs only if the agent has not", async () => {
		const { call, disk } = await prepared(inboxOf("One", "Two"), { limit: 1 });

		await call("finalize_ingest", { message: "Ours" });
		await call("prepare_ingest");
		await call("log", { action: "ingest", title: "The agent's" });
		await call("finalize_ingest", { message: "Unwanted" });

		expect(disk.text("wiki/log.md")?.match(/(?<=ingest \| ).*/g)).toEqual(["Ours", "The agent's"]);
	});

	test.each([
		["name", "Pages: [[wiki/concepts/Rye flour]]"],
		["markdown", "Pages: [Rye flour](concepts/Rye%20flour.md)"],
	])("logs the changed pages under link_style: %s", async (style, line) => {
		const { call, disk } = await prepared(inboxOf("One"));

		disk.write("Sparks.md", disk.text("Sparks.md")!.replace("\n", `\nlink_style: ${style}\n`));
		await call("write", { path: "wiki/concepts/Rye flour.md", content: page("Rye flour") });
		await call("finalize_ingest");

		expect(disk.text("wiki/log.md")).toContain(line);
	});

	test("and lint see a page that no watcher has reported", async () => {
		const { call, disk, issues } = await prepared(inboxOf("One"));

		disk.watchers.clear();
		disk.write("wiki/A.md", page("A"));
		expect((await call("finalize_ingest")).pages_changed).toEqual(["wiki/A.md"]);

		disk.write("wiki/B.md", page("B", "[[Nowhere]]"));
		expect(await issues("broken-links")).toMatchObject([{ path: "wiki/B.md" }]);
	});
});

describe.each(["Late", "One"])("the capture %j stays, and is archived in its turn", (text) => {
	test.each(["after prepare", "in an unsaved editor", "journal", TODAY, "inbox.md", "ingest.json"])(
		"when typed %s (or as that file is written)",
		async (moment) => {
			const { call, disk, host } = await prepared(inboxOf("One"));
			const type = () => disk.append("inbox.md", `${text}\n\n---\n\n`);

			if (moment === "after prepare") type();
			else if (moment !== "in an unsaved editor") beforeWriting(host, moment, type);
			else {
				const unsaved = [type];

				host.files.saveEditors = async () => unsaved.pop()?.();
			}

			await call("finalize_ingest");
			expect(disk.text("inbox.md")).toBe(inboxOf(text));
			expect(archived(disk)).toEqual(["One"]);

			// Typed once its twin has left the inbox, it cannot be told from one that a sync brought back.
			const returned = text === "One" && moment === "ingest.json";

			await call("prepare_ingest");
			await call("finalize_ingest");
			expect(archived(disk)).toEqual(returned ? ["One"] : ["One", text]);
		},
	);
});

describe("an entry edited after prepare", () => {
	test("stays in the inbox, and is archived as it was only if a page cites it", async () => {
		const { call, disk, ingest } = await prepared(inboxOf("One", "Two", "Three"));

		disk.write("wiki/A.md", page("A", `[[${ingest.entries[1].source}]]`));
		disk.write("inbox.md", inboxOf("One!", "Two!", "Three"));

		expect((await call("finalize_ingest")).warnings).toEqual([
			expect.stringMatching(/^Entry 1 was edited.*was not archived/),
			expect.stringMatching(/^Entry 2 was edited.*a page cites it/),
		]);
		expect(archived(disk)).toEqual(["Two", "Three"]);
		expect(disk.text("inbox.md")).toBe(inboxOf("One!", "Two!"));
	});
});

describe("entries of the same text", () => {
	test("are archived one by one", async () => {
		const { call, disk } = await prepared(inboxOf("Same", "Same"));

		await call("finalize_ingest", { entries: [2] });
		expect(archived(disk)).toEqual(["Same"]);
		expect(disk.text("inbox.md")).toBe(inboxOf("Same"));

		expect((await call("prepare_ingest")).entries[0].already_archived).toBeUndefined();
		await call("finalize_ingest");
		expect(archived(disk)).toEqual(["Same", "Same"]);
	});

	test.each([1, 2])("that a sync brings back are only cleared, %i at a time", async (limit) => {
		const { call, disk } = await prepared(inboxOf("Same", "Same"));

		await call("finalize_ingest");
		disk.write("inbox.md", inboxOf("Same", "Same"));

		for (let left = 2; left > 0; left -= limit) {
			expect((await call("prepare_ingest", { limit })).entries[0].already_archived).toBe(true);
			await call("finalize_ingest");
		}

		expect(archived(disk)).toEqual(["Same", "Same"]);
		expect(disk.text("inbox.md")).toBe(inboxOf());
	});
});

describe("abort", () => {
	test("with no ingest does nothing", async () => {
		expect(await (await newWiki()).call("abort_ingest")).toMatchObject({ aborted: false });
	});

	test.each([
		["abort_ingest", {}],
		["finalize_ingest", { entries: [] }],
	])("like any close (%s), archives a cited entry once", async (tool, input) => {
		const { call, disk, ingest } = await prepared(inboxOf("One", "Two"));
		const { source } = ingest.entries[1];

		disk.write("wiki/A.md", page("A", "", { sources: `["${source}"]` }));
		await call(tool, input);

		expect(archived(disk)).toEqual(["Two"]);
		expect(disk.text("inbox.md")).toBe(inboxOf("One", "Two"));
		expect((await call("prepare_ingest")).entries[1]).toMatchObject({
			source,
			already_archived: true,
		});

		await call("finalize_ingest");
		expect(archived(disk)).toEqual(["Two", "One"]);
	});
});

test.each(["finalize_ingest", "abort_ingest"])(
	"%s archives the entries of an inbox that was emptied",
	async (tool) => {
		const { call, disk } = await newWiki({ "inbox.md": "---\n2026-12-01\nThe only copy.\n" });

		await call("prepare_ingest");
		disk.write("inbox.md", "");
		await call(tool);

		expect(disk.text("raw/inbox/2026-12-01.md")).toContain("The only copy.");
	},
);
