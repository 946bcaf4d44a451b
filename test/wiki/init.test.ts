import { expect, test } from "vitest";
import { openVault } from "../support/test-vault";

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
