import { expect, test } from "vitest";
import { openVault, PERSON } from "../support/test-vault";

test("a vault with no wiki says so, and offers init", async () => {
	const vault = openVault({ "Journal/Day.md": "" });

	expect(await vault.call("status")).toMatchObject({ has_wiki: false });
	expect(await vault.call("describe")).toContain("Run init");
	expect((await vault.fail("lint")).code).toBe("no_wiki");
});

test("init makes the notes and folders once", async () => {
	const vault = openVault({});

	expect((await vault.call("init")).created).toEqual([
		...["Sparks.md", "inbox.md", "wiki/index.md", "wiki/log.md", "raw/inbox/", "raw/archive/"],
		...["wiki/entities/", "wiki/concepts/", "wiki/summaries/", "wiki/synthesis/"],
		"wiki/collections/",
	]);

	expect((await vault.call("init")).created).toEqual([]);
	expect(await vault.call("status")).toMatchObject({ has_wiki: true, warnings: [] });
});

test("init follows the profile, and overwrites nothing", async () => {
	const files = {
		"Sparks.md": "---\nlog: Diary\ntypes: []\n---\n",
		"Inbox.md": "Mine",
		"wiki/index.md": "",
	};
	const vault = openVault(files);

	expect((await vault.call("init")).created).toEqual(["Diary.md", "raw/inbox/", "raw/archive/"]);
	expect(vault.disk.notes()).toMatchObject(files);
});

test("init puts the wiki in the folders given, as the vault spells them", async () => {
	const { call, disk } = openVault({ "Notes/A.md": "A" });
	const folders = { pages: "notes/", sources: ["in", "clips"], agent: "claude" };

	expect((await call("init", folders, PERSON)).created).toEqual(
		expect.arrayContaining(["Notes/index.md", "Notes/log.md", "in/inbox/"]),
	);
	expect(await call("status")).toMatchObject({ pages: 1, warnings: [] });
	expect(disk.text("CLAUDE.md")).toContain("`in/`, `clips/`");
	expect((await call("init", folders, PERSON)).created).toEqual([]);
});

test.each([
	[{ pages: "../out" }, {}, "forbidden"],
	[{ pages: "a:b" }, {}, "invalid_input"],
	[{ pages: "raw" }, {}, "invalid_input"],
	[{ sources: "A.md/in" }, { "A.md": "" }, "invalid_input"],
	[{ pages: "notes" }, { "Sparks.md": "" }, "conflict"],
	[{ agent: "cursor" }, {}, "invalid_input"],
])("init refuses %j beside %j, and writes nothing", async (input, files, code) => {
	const { disk, fail } = openVault(files);

	expect((await fail("init", input, PERSON)).code).toBe(code);
	expect(disk.notes()).toEqual(files);
});

test("an agent may choose new folders, but none that holds private notes", async () => {
	const { call, fail } = openVault({ "Journal/Day.md": "Private" });

	for (const input of [{ pages: "Journal" }, { sources: "journal" }, { pages: "." }]) {
		expect((await fail("init", input)).code).toBe("forbidden");
	}

	expect((await call("init", { pages: "notes" })).created).toEqual(
		expect.arrayContaining(["notes/index.md", "notes/collections/"]),
	);
});

test("init leaves sparks.toml in charge of a Go vault", async () => {
	const { call } = openVault({ "sparks.toml": "" });

	expect((await call("init")).created).not.toContain("Sparks.md");
});
