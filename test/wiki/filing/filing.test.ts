import { describe, expect, it } from "vitest";
import { askForNewPage, checkChoice } from "../../../src/operations/filing";
import { strike } from "../../changes/faults";
import { newWiki, openVault, page, PERSON, startEngine } from "../../support/test-vault";
import { archived, contents, inboxOf, TODAY } from "../ingest/vault";
import { begin, into, look, newPage } from "./filing";

const RYE = "wiki/concepts/Rye.md";
const TASKS = "wiki/collections/Tasks.md";
const [TASK, ARCHIVE, LEAVE] = ["task", "archive", "leave"].map((kind) => ({ kind }));

const bakery = (entries: string[], files = {}) =>
	newWiki({ "inbox.md": inboxOf(...entries), [RYE]: page("Rye"), ...files });

const text = (vault, path) => vault.disk.notes()[path];

describe("filing", () => {
	it("writes pages, tasks and the archive as one change, which one undo takes back", async () => {
		const vault = await bakery(
			[
				"Rye is sticky.",
				"Spelt tears.",
				"Spelt is old.",
				"- [ ] Buy salt\n- [ ] Sift",
				"Hm.",
				"Later.",
			],
			{ "raw/a.md": "A.", "raw/b.md": "B.", "raw/c.md": "C." },
		);
		const before = vault.disk.notes();
		const findings = async () =>
			(await vault.issues()).map(({ check, path }) => `${check} ${path}`);
		const known = await findings();
		const filing = await begin(vault);
		const spelt = await newPage(vault, "Spelt: a grain", { linkFrom: RYE });
		const cite = (at) => `([[2026-12-25#${filing.entries[at].id}|2026-12-25]])`;

		const result = await filing.apply([into(RYE), spelt, spelt, TASK, ARCHIVE, LEAVE], {
			"raw/a.md": "ingest",
			"raw/b.md": "skip",
			"raw/c.md": "leave",
		});

		expect(result).toMatchObject({
			entry_count: 5,
			remaining: 1,
			sources_ingested: 1,
			sources_skipped: 1,
			pages_changed: [RYE, "wiki/concepts/Spelt a grain.md"],
			warnings: [],
		});

		expect(text(vault, RYE)).toContain(
			`Rye is sticky. ${cite(0)}\n\nSee also [[Spelt a grain|Spelt: a grain]].\n`,
		);
		expect(text(vault, RYE)).toContain(filing.entries[0].source);
		expect(text(vault, RYE)).toContain("updated: 2026-12-25");
		expect(text(vault, TASKS)).toContain(`- [ ] Buy salt ${cite(3)}\n- [ ] Sift ${cite(3)}\n`);

		expect(text(vault, spelt.path)).toBe(
			`---\ntitle: "Spelt: a grain"\ntype: concept\nmaturity: seed\nsources:\n` +
				`  - ${filing.entries[1].source}\n  - ${filing.entries[2].source}\n` +
				`created: 2026-12-25\nupdated: 2026-12-25\n---\n\n` +
				`Spelt tears. ${cite(1)}\n\nSpelt is old. ${cite(2)}\n`,
		);

		expect((await findings()).filter((finding) => !known.includes(finding))).toEqual([
			"unused-sources raw/c.md",
		]);

		const { changes } = await vault.call("history", {}, PERSON);

		expect(changes[0]).toMatchObject({ id: result.change_id, action: "ingest" });

		await vault.call("undo", { id: result.change_id }, PERSON);
		expect(vault.disk.notes()).toEqual(before);
	});

	it("keeps choices over a restart, and follows what was typed meanwhile", async () => {
		const first = await bakery(["One.", "Two.", "Three."], { "raw/a.md": "A." });
		const before = first.disk.notes();

		await (await begin(first)).keep([into(RYE), into(RYE), ARCHIVE], { "raw/a.md": "skip" });
		expect(first.disk.notes()).toEqual(before);

		first.disk.write("inbox.md", inboxOf("Zero.", "One.", "Two, again.", "Three."));

		const filing = await begin(await first.restart());

		expect(contents(filing)).toEqual(["Zero.", "One.", "Two, again.", "Three."]);
		expect(filing.choices.sources).toEqual({ "raw/a.md": "skip" });
		expect(filing.warnings).toEqual([expect.stringContaining("1 entry was edited or removed")]);
		expect(filing.entries.map(({ id }) => filing.choices.entries[id])).toEqual([
			undefined,
			into(RYE),
			undefined,
			ARCHIVE,
		]);
	});

	it("does not file an entry that was edited since, and files nothing twice on a retry", async () => {
		const vault = await bakery(["Sticky.", "Dark."]);
		const filing = await begin(vault);

		vault.disk.write("inbox.md", inboxOf("Sticky.", "Dark, and sour.", "New."));

		const { warnings } = await filing.apply([into(RYE), into(RYE)]);

		expect(await filing.apply([into(RYE), into(RYE)])).toMatchObject({ already_finalized: true });
		expect(warnings).toEqual([expect.stringContaining("Entry 2 was edited")]);
		expect(text(vault, RYE).match(/Sticky|Dark/g)).toEqual(["Sticky"]);
		expect(archived(vault.disk)).toEqual(["Sticky."]);
		expect(text(vault, "inbox.md")).toBe(inboxOf("Dark, and sour.", "New."));
	});

	it.each([RYE, TODAY, "inbox.md"])("files once after a crash at %s", async (struck) => {
		const vault = await bakery(["Sticky."]);
		const filing = await begin(vault);

		vault.host.beforeWrite = (path, bytes) =>
			path === struck && strike(vault.host, "crash", path, bytes);

		await expect(filing.apply([into(RYE)])).rejects.toThrow();

		const again = await begin(startEngine(vault.disk));

		if (again.ingest_id !== 0) await again.apply([into(RYE)]);

		expect(text(vault, RYE).match(/Sticky/g)).toHaveLength(1);
		expect(archived(vault.disk)).toEqual(["Sticky."]);
		expect(text(vault, "inbox.md")).not.toContain("Sticky");
	});

	it("does not double an entry that a sync brings back", async () => {
		const vault = await bakery(["Sticky.", "Call Ann"]);

		await (await begin(vault)).apply([into(RYE), TASK]);
		vault.disk.write("inbox.md", inboxOf("Sticky.", "Call Ann"));

		const again = await begin(vault);

		expect(Object.values(again.choices.entries)).toEqual([ARCHIVE, ARCHIVE]);

		await again.apply([into(RYE), TASK]);
		expect((text(vault, RYE) + text(vault, TASKS)).match(/Sticky|Ann/g)).toEqual(["Sticky", "Ann"]);
	});

	it("refuses a locked or missing page by name, and then changes nothing", async () => {
		const vault = await bakery(["One.", "Two."], {
			"wiki/Mine.md": page("Mine", "", { locked: "true" }),
		});
		const before = vault.disk.notes();
		const filing = await begin(vault);
		const choice = { entry: filing.entries[0].id, choice: into("wiki/Mine.md") };

		await expect(vault.engine.run(checkChoice, choice, PERSON)).rejects.toThrow("locked: true");
		await expect(filing.apply([into(RYE), into("wiki/Gone.md")])).rejects.toThrow("wiki/Gone.md");
		await expect(newPage(vault, "rye")).rejects.toThrow(`${RYE} has that name`);
		await expect(newPage(vault, " ?# ")).rejects.toThrow("Give the page a title");
		expect(vault.disk.notes()).toEqual(before);
	});

	it("says so when an agent has finalized the ingest meanwhile", async () => {
		const vault = await bakery(["One."]);
		const filing = await begin(vault);

		await vault.call("finalize_ingest");
		await expect(filing.apply([into(RYE)])).rejects.toThrow("your choices were not applied");
	});

	it("leaves an agent's numbering alone", async () => {
		const vault = await bakery(["One."]);

		await vault.call("prepare_ingest");
		vault.disk.write("inbox.md", inboxOf("Zero.", "One."));

		expect(await begin(vault)).toMatchObject({
			entries: [{ index: 1, content: "One." }],
			others: ["agent"],
			remaining: 1,
		});
	});

	it("writes links, names, headings and properties as the wiki does", async () => {
		const vault = openVault({
			"Sparks.md":
				"---\nsparks_format: 1\ninbox: notes/inbox.md\nlink_style: markdown\ntypes: []\nrequired: [tags, status]\n---\n",
			"notes/inbox.md": inboxOf("Crumb: ![a slice](./slice.png)"),
			"notes/slice.png": "png",
			"wiki/grains/dark-rye.md": "---\ntags: [grain]\nstatus: draft\n---\n\n# Dark rye\n",
		});
		const filing = await begin(vault);
		const place = { folder: "wiki/grains", type: undefined };

		expect(await vault.engine.run(askForNewPage, {}, PERSON)).toEqual({
			places: [place],
			properties: { tags: "grain", status: "draft" },
		});

		await expect(newPage(vault, "X", { properties: { status: " " } })).rejects.toThrow("status");

		const properties = { tags: "grain, crumb", status: "draft", rank: "2" };

		await filing.apply([await newPage(vault, "Open Crumb!", { ...place, properties })]);

		expect(text(vault, "wiki/grains/open-crumb.md")).toBe(
			"---\ntags:\n  - grain\n  - crumb\nstatus: draft\nrank: 2\n---\n\n# Open Crumb!\n\n" +
				"Crumb: ![a slice](../../notes/slice.png) " +
				`([2026-12-25](../../${TODAY}#${filing.entries[0].id}))\n`,
		);
	});
});

describe("a look at the inbox", () => {
	it("opens no ingest, and follows an agent's to its end", async () => {
		const vault = await bakery(["03/04/2026\nOne.", "Two."], { "raw/a.md": "A." });

		expect(await look(vault)).toMatchObject({
			entries: [{ line: 5 }, { text: "Two." }],
			sources: [{ path: "raw/a.md" }],
			warnings: [expect.stringMatching(/^Line 5: /)],
			open: undefined,
		});

		const { entries, already_in_progress } = await vault.call("prepare_ingest");

		expect(already_in_progress).toBeUndefined();

		await vault.call("edit", { path: RYE, append: "Two.", add_source: entries[1].source });

		expect(await look(vault)).toMatchObject({
			entries: [{ cited_by: [] }, { cited_by: [RYE] }],
			open: { others: ["agent"], entries: 2, cited: 1, pages: [{ path: RYE, isNew: false }] },
		});

		const { change_id } = await vault.call("finalize_ingest");

		expect((await look(vault)).recent).toMatchObject({ change_id, client: "agent", pages: 1 });
	});

	it("says why an inbox cannot be read, and still lists the source files", async () => {
		const vault = await newWiki({
			"inbox.md": new Uint8Array([0xff, 0xfe, 0x41, 0x00]),
			"raw/a.md": "A.",
		});

		expect(await look(vault)).toMatchObject({
			failure: expect.stringContaining("UTF-16"),
			sources: [{ path: "raw/a.md" }],
		});
	});
});
