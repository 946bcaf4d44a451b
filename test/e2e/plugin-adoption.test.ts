import { expect, test } from "vitest";
import { app, click, eventually, fill, noticed } from "../obsidian/driving";
import { PRIVATE, WIKIS } from "../vault/inference/wikis";

async function openDialog(files) {
	const obsidian = await app({ files, platform: "mobile", lag: 0 });

	await obsidian.runCommand("sparks:adopt-vault");
	await eventually(() => expect(obsidian.modal()).not.toBeNull());

	const modal = obsidian.modal();
	const field = (label) => modal.querySelector(`[aria-label="${label}"]`);

	return {
		obsidian,
		modal,
		field,
		says: (text) => eventually(() => expect(modal.textContent).toContain(text)),

		correct(label, value) {
			fill(modal, label, value);
			field(label).trigger("change");
		},
	};
}

test("the dialog shows what was found, follows corrections, and adopts", async () => {
	const { obsidian, modal, field, says, correct } = await openDialog({
		...WIKIS.topics,
		...PRIVATE,
	});

	await says("This wiki has 12 pages.");
	await says("Out of agents’ reach: Journal/, Projects/");

	correct("Page folders", "../up");
	await eventually(() => expect(field("Page folders").getAttribute("aria-invalid")).toBe("true"));

	correct("Page folders", "concepts, entities");
	await says("This wiki has 9 pages.");
	expect(field("Types").value).toBe("concept, entity");

	correct("Git commits", "ingest");
	modal.querySelector("[type=checkbox]").click();
	click(modal, "Adopt");
	await noticed(obsidian, /Wrote the wiki’s shape to Sparks\.md\. Marked 1 source as done/);

	const read = (path) => obsidian.app.vault.adapter.read(path);

	expect(await read("Sparks.md")).toMatch(
		/page_folders:\n {2}- concepts\n {2}- entities\ns[^]*git: ingest/,
	);
	expect(await read("ingested.md")).toContain("[[raw/articles/a]]");
});

test("in a vault with no wiki it asks for the folders, and adopts nothing without them", async () => {
	const { obsidian, modal, says } = await openDialog(PRIVATE);

	await says("Sparks found no wiki in this vault.");
	click(modal, "Adopt");

	await eventually(() =>
		expect(modal.querySelector("[role=alert]").textContent).toContain("no wiki"),
	);
	expect(obsidian.app.vault.getFileByPath("Sparks.md")).toBeNull();
});
