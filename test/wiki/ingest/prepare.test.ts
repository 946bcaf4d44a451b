import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { newWiki, page, PERSON } from "../../support/test-vault";
import { archived, contents, inboxOf, numbered, prepared, TODAY } from "./vault";

describe("the inbox", () => {
	const clean = inboxOf("One\nmore", "Two");
	const header = inboxOf();
	const fenced = "Code\n\n```yaml\n---\na: 1\n---\n```";
	const clipping = "---\ntitle: Tides\nsource: https://example.com\n---\nThe moon pulls.";

	test.each([
		["CRLF", clean.replaceAll("\n", "\r\n"), header.replaceAll("\n", "\r\n")],
		["CR", clean.replaceAll("\n", "\r"), header.replaceAll("\n", "\r")],
		["mixed endings", "# Inbox\r\n\n---\r\nOne\r\nmore\n---\nTwo\r\n", "# Inbox\r\n\n---\r\n"],
		["a byte order mark", `\ufeff${clean}`, `\ufeff${header}`],
		["no final newline", `${header}One\nmore\n\n---\n\nTwo`, header],
		["properties", `---\ntags: [inbox]\n---\n${clean}`, `---\ntags: [inbox]\n---\n${header}`],
		...["---", "--- ", "----", "***"].map((rule) => [
			`"${rule}" and no blank lines`,
			`${header}One\nmore\n${rule}\nTwo\n`,
			header,
		]),
	])("with %s gives its entries, and keeps the rest", async (_, inbox, cleared) => {
		const { call, disk, ingest } = await prepared(inbox);

		await call("finalize_ingest");

		expect(contents(ingest)).toEqual(["One\nmore", "Two"]);
		expect(archived(disk)).toEqual(["One\nmore", "Two"]);
		expect(disk.text("inbox.md")).toBe(cleared);
	});

	test.each([
		["a rule in a code fence", inboxOf(fenced), [fenced]],
		["a clipping's frontmatter", inboxOf(clipping), [clipping]],
		["text above the first rule", "# Inbox\n\nEarly\n\n---\n\nLate\n", ["Early", "Late"]],
		["no rule at all", "Alone\n", ["Alone"]],
	])("with %s is ingested whole", async (_, inbox, entries) => {
		const { call, disk, ingest } = await prepared(inbox);

		expect(contents(ingest)).toEqual(entries);
		expect(await call("finalize_ingest")).toMatchObject({ remaining: 0 });
		expect(archived(disk)).toEqual(entries);
	});

	test("of a yogirk/sparks vault keeps text above the first rule, and warns of it", async () => {
		const { call } = await newWiki({
			"Sparks.md": "---\ndialect: go\n---\n",
			"inbox.md": "Early\n\n---\n\nLate\n",
		});

		const ingest = await call("prepare_ingest");

		expect(ingest.entries).toMatchObject([{ Content: "Late" }]);
		expect(ingest.warnings).toEqual([expect.stringContaining("above the first rule")]);
	});

	test.each([
		["UTF-16LE", Buffer.from(`\ufeff${inboxOf("Café")}`, "utf16le")],
		["WINDOWS-1252", Buffer.from(inboxOf("Café"), "latin1")],
	])("in %s is refused by name, and never cleared", async (encoding, bytes) => {
		const { disk, fail } = await prepared(inboxOf("Café"));

		disk.write("inbox.md", bytes);

		for (const tool of ["prepare_ingest", "finalize_ingest"]) {
			expect((await fail(tool)).error).toContain(encoding);
		}

		expect(disk.files.get("inbox.md")?.bytes).toBe(bytes);
	});

	test.each(["inbox 2.md", "inbox (conflicted copy 2026-12-01).md", "inbox.sync-conflict-1.md"])(
		"has a warning when %s appears",
		async (copy) => {
			const { call } = await newWiki({ [copy]: inboxOf("Stray"), "inbox zero.md": "A note" });

			expect((await call("prepare_ingest")).warnings).toEqual([expect.stringContaining(copy)]);
		},
	);

	test.each([
		["- book: X", { has_book: true }],
		["+ [ ] x", { tasks: ["x"] }],
		["1. [ ] x", { tasks: ["x"] }],
		["“Less is more.” — Mies", { has_quote: true }],
		["- [ ] see https://go.dev", { tasks: ["see https://go.dev"], bookmarks: ["https://go.dev"] }],
	])("gives %s its hint", async (entry, hints) => {
		expect((await prepared(inboxOf(entry))).ingest.entries[0].hints).toMatchObject(hints);
	});
});

describe("an entry's date", () => {
	test.each([
		"2026-12-01 14:30",
		"2026/12/01",
		"[[2026-12-01]]",
		"## 2026-12-01",
		"Dec 1, 2026",
		"1 December 2026",
		"2026年12月1日",
	])("is read from %s", async (line) => {
		const { call, disk, ingest } = await prepared(inboxOf(`${line}\nText`));

		await call("finalize_ingest");

		expect(ingest.entries).toMatchObject([{ capture_date: "2026-12-01", content: "Text" }]);
		expect(disk.text("raw/inbox/2026-12-01.md")).toContain(`${line}\nText`);
	});

	test.each(["2026-13-45", "03/04/2026"])("is today under %s, with a warning", async (line) => {
		expect((await prepared(inboxOf(`${line}\nText`))).ingest).toMatchObject({
			entries: [{ capture_date: "2026-12-25", content: `${line}\nText` }],
			warnings: [expect.stringContaining(line)],
		});
	});

	test("is the local one", async () => {
		const { call, disk } = await newWiki({ "inbox.md": inboxOf("Text") });

		disk.clock.time = Date.parse("2026-12-24T20:49:00-08:00");
		disk.clock.offset = -8 * 60;

		expect((await call("prepare_ingest")).entries[0].capture_date).toBe("2026-12-24");
	});
});

describe("prepare", () => {
	test("gives each entry its fields, and writes no note", async () => {
		const { call, disk } = await newWiki({ "inbox.md": inboxOf(...numbered(20)) });
		const notes = disk.notes();
		const ingest = await call("prepare_ingest");

		expect(ingest).toMatchObject({ ingest_id: 1, total: 15, remaining: 5, warnings: [] });
		expect(ingest.entries[0]).toMatchObject({
			index: 1,
			content: "Entry 1",
			hash: createHash("sha256").update("Entry 1").digest("hex"),
			source: expect.stringMatching(/^raw\/inbox\/2026-12-25\.md#c-[\da-f]{8}$/),
		});
		expect(disk.notes()).toEqual(notes);
	});

	test("opens nothing when there is no work", async () => {
		const { fail, ingest } = await prepared(inboxOf());

		expect(ingest).toMatchObject({ ingest_id: 0, entries: [] });
		expect((await fail("finalize_ingest")).code).toBe("not_found");
	});

	test("gives the same ingest after a restart, midnight and a capture above the others", async () => {
		const { disk, ingest, restart } = await prepared(inboxOf("One", "Two"));

		disk.clock.advance(24 * 60 * 60 * 1000);
		disk.write("inbox.md", inboxOf("New", "One", "Two"));

		const { call } = await restart();

		expect(await call("prepare_ingest")).toMatchObject({
			ingest_id: ingest.ingest_id,
			entries: ingest.entries,
			already_in_progress: true,
			remaining: 1,
		});
		expect((await call("finalize_ingest")).archive_paths).toEqual([TODAY]);
		expect((await call("read", { path: ingest.entries[1].source })).content).toContain("Two");
		expect(disk.text("inbox.md")).toBe(inboxOf("New"));
	});

	test("lets an entry be cited and read before it is archived, and after", async () => {
		const { call, issues, ingest } = await prepared(inboxOf("One", "Two"));
		const { source } = ingest.entries[0];
		const content = page("A", `[[${source}]]`, { sources: `["${source}"]` });
		const early = await call("read", { path: source });

		expect(early.content).toContain("One");
		expect(early.content).not.toContain("Two");
		expect((await call("write", { path: "wiki/A.md", content })).dead_wikilinks).toEqual([]);
		expect(await issues("dead-sources")).toEqual([]);

		await call("finalize_ingest");

		expect((await call("read", { path: source })).content).toBe(early.content);
		expect([...(await issues("dead-sources")), ...(await issues("broken-links"))]).toEqual([]);
	});

	test("cuts an 11 MB line short, and finalize archives it whole", async () => {
		const image = `![](data:image/png;base64,${"A".repeat(11 * 1024 * 1024)})`;
		const { call, disk, ingest } = await prepared(inboxOf("One", image, "Three"));

		expect(JSON.stringify(ingest).length).toBeLessThanOrEqual(10_000);
		expect(ingest.entries.map((each: { truncated?: true }) => each.truncated)).toEqual([
			undefined,
			true,
			undefined,
		]);

		await call("finalize_ingest");

		expect(archived(disk).map(({ length }) => length)).toEqual([3, image.length, 5]);
	});

	describe("of more entries than an answer holds", () => {
		const long = numbered(15, "word ".repeat(200));
		const tasks = inboxOf(
			...long.map((text) => `- [ ] ${text}\nhttps://example.com/${"a".repeat(100)}`),
		);

		test("leaves those not shown in the inbox, though a person saw them all", async () => {
			const { call, ingest } = await prepared(tasks);

			expect(ingest.total).toBeLessThan(15);
			expect((await call("prepare_ingest", {}, PERSON)).total).toBe(15);
			expect((await call("finalize_ingest")).entry_count).toBe(ingest.total);
		});

		test("has finalize take the rest once a larger limit has shown them", async () => {
			const { call } = await prepared(tasks);

			expect((await call("prepare_ingest", { limit: 100 })).total).toBe(15);
			expect((await call("finalize_ingest")).entry_count).toBe(15);
		});
	});

	test("starts afresh from a damaged state file, and refuses a newer one", async () => {
		const { call, disk, fail } = await prepared(inboxOf("One"));

		disk.write(".sparks/device-a/ingest.json", '{"vers');
		expect(contents(await call("prepare_ingest"))).toEqual(["One"]);

		for (const field of ['"finished":0', '"open":{"id":1}', '"twins":null', '"lastId":"x"']) {
			disk.write(".sparks/device-a/ingest.json", `{"version":1,${field}}`);
			expect(await call("prepare_ingest")).toMatchObject({ ingest_id: 1 });
		}

		disk.write(".sparks/device-a/ingest.json", '{"version":2}');
		expect((await fail("prepare_ingest")).code).toBe("unsupported_version");
	});
});

test.each([
	["A thought", []],
	["- [ ] Call", ["Tasks"]],
	["https://example.com/tides", ["Bookmarks"]],
	["book: Dune", ["Books"]],
	["to-read: Dune", ["ReadingList"]],
	["film: Stalker", ["Media"]],
	["> Fear is the mind-killer.\n> — Frank Herbert", ["Quotes"]],
	["> Fear is the mind-killer.\n> — Frank Herbert, Dune", ["Books", "Quotes"]],
	["```\nfilm: Stalker\n```", []],
])("%j affects Ideas, as any entry may, and %j", async (entry, names) => {
	const { ingest } = await prepared(inboxOf(entry));

	expect(ingest.affected_collections).toEqual(["Ideas", ...names].sort());
});
