import { describe, expect, test } from "vitest";
import { readArchive } from "../../../src/markdown/captures/archive";
import { beforeWriting, strike } from "../../changes/faults";
import { page } from "../../support/test-vault";
import { A, B, latest, outcomes, settledWiki, snapshot } from "./vault";

const INBOX =
	"\ufeff# Inbox\r\n\r\n---\r\n\r\nFirst thought\r\n\r\n---\r\n\r\n- [ ] Second thought\r\n";
const DAY = "raw/inbox/2026-12-25.md";
const FILES = { "inbox.md": INBOX, "raw/web/S.md": "A source\n", "raw/web/T.md": "Another\n" };

async function ingest(vault, name = "New", input = {}) {
	const { entries } = await vault.call("prepare_ingest", input);
	const content = page(name, `From [[${entries[0].source}]].`);

	await vault.call("write", { path: `wiki/concepts/${name}.md`, content });

	return { entries, ...(await vault.call("finalize_ingest")) };
}

function archived({ disk }) {
	return readArchive(disk.text(DAY) ?? "").map(({ text }) => text);
}

async function waiting(vault) {
	return (await vault.call("prepare_ingest")).entries.map(({ content }) => content);
}

describe("undoing an ingest", () => {
	test("covers all of it, outside writes included, and can be undone", async () => {
		const vault = await settledWiki(FILES);
		const before = snapshot(vault);

		await vault.call("prepare_ingest", { sources: ["raw/web/S.md"] });
		vault.disk.write(A, "Ruined\n");
		vault.disk.remove(B);

		const { change_id: id } = await ingest(vault);
		const after = snapshot(vault);

		expect(await latest(vault)).toMatchObject({
			id,
			action: "ingest",
			client: "agent",
			outside: true,
			ingest_id: 1,
		});

		const undone = await vault.call("undo", { id });

		expect(undone).toMatchObject({ captures_returned: 2, counts: { left_alone: 0, merged: 0 } });
		expect(snapshot(vault)).toEqual(before);

		await vault.call("undo", { id: undone.change_id });
		expect(snapshot(vault)).toEqual(after);
	});

	test("does not take a finalize that was rolled back for another program's write", async () => {
		const vault = await settledWiki(FILES);
		const before = snapshot(vault);

		await vault.call("prepare_ingest");

		beforeWriting(vault.host, "inbox.md", async (path, bytes) => {
			await vault.call("scan");
			strike(vault.host, "refuse", path, bytes);
		});

		expect((await vault.fail("finalize_ingest")).code).toBe("io_error");

		const { change_id: id } = await ingest(vault);

		expect((await latest(vault)).outside).toBeFalsy();

		await vault.call("undo", { id });
		expect(snapshot(vault)).toEqual(before);
	});

	test("archives nothing twice when a sync then brings the archive back", async () => {
		const vault = await settledWiki(FILES);
		const { change_id: id } = await ingest(vault);
		const archive = vault.disk.text(DAY);

		await vault.call("undo", { id });
		vault.disk.write(DAY, archive);
		await ingest(vault);

		expect(vault.disk.text(DAY)).toBe(archive);
	});

	test("returns its captures beside newer ones, and spares a later ingest", async () => {
		const vault = await settledWiki(FILES);
		const { change_id: id } = await ingest(vault, "New", { sources: ["raw/web/S.md"] });

		vault.disk.append("inbox.md", "Third thought\r\n");
		await ingest(vault, "Later", { sources: ["raw/web/T.md"] });
		vault.disk.append("inbox.md", "Fourth thought");

		expect(outcomes(await vault.call("undo", { id }))).toMatchObject({
			"inbox.md": "merged",
			[DAY]: "merged",
			"wiki/log.md": "merged",
			"wiki/ingested.md": "merged",
		});
		expect(vault.disk.text("wiki/ingested.md").match(/raw\/web\/\w/g)).toEqual(["raw/web/T"]);
		expect(vault.disk.text("wiki/log.md")).not.toContain("New");
		expect(archived(vault)).toEqual(["Third thought"]);
		expect(await waiting(vault)).toEqual([
			"First thought",
			"- [ ] Second thought",
			"Fourth thought",
		]);

		await vault.call("finalize_ingest");
		expect(archived(vault)).toHaveLength(4);
	});

	test("leaves an entry archived for a later page that cites it, and never archives it twice", async () => {
		const vault = await settledWiki(FILES);
		const { change_id: id, entries } = await ingest(vault);

		await vault.call("edit", { path: A, append: `See [[${entries[1].source}]].` });
		await vault.call("undo", { id });

		expect(archived(vault)).toEqual(["- [ ] Second thought"]);
		expect(await vault.issues("broken-links")).toEqual([]);
		expect(await waiting(vault)).toHaveLength(2);

		await vault.call("finalize_ingest");
		expect(archived(vault)).toEqual(["- [ ] Second thought", "First thought"]);
	});

	test("keeps apart two captures of the same words", async () => {
		const vault = await settledWiki({ "inbox.md": "Same\n\n---\n\nSame\n" });

		await ingest(vault, "One", { limit: 1 });
		await vault.call("undo", { id: (await ingest(vault, "Two")).change_id });
		await ingest(vault, "Again");

		expect(archived(vault)).toEqual(["Same", "Same"]);
	});

	test("that is open takes back its writes so far, and leaves it open", async () => {
		const vault = await settledWiki(FILES);
		const before = snapshot(vault);

		await vault.call("prepare_ingest");
		await vault.call("delete", { path: B });

		const { id, open } = await latest(vault);

		vault.disk.write(A, "Ruined\n");

		expect(open).toBe(true);
		expect((await vault.call("undo", { id })).warnings).toEqual([
			expect.stringContaining("still open"),
		]);
		expect(snapshot(vault)).toEqual(before);

		await ingest(vault);
		await vault.call("undo", { id });
		expect(snapshot(vault)).toEqual(before);
	});

	test.each([false, true])(
		"that was aborted never takes a capture's last copy (finalized since: %s)",
		async (finalized) => {
			const vault = await settledWiki(FILES);
			const before = snapshot(vault);
			const { entries } = await vault.call("prepare_ingest");

			await vault.call("edit", { path: A, append: `See [[${entries[0].source}]].` });
			await vault.call("abort_ingest");

			const { id } = await latest(vault);

			if (finalized) await waiting(vault).then(() => vault.call("finalize_ingest"));

			const result = await vault.call("undo", { id });

			expect(outcomes(result)[DAY]).toBe(finalized ? "left_alone" : "restored");
			if (finalized) expect(archived(vault)).toEqual(["First thought", "- [ ] Second thought"]);
			else expect(snapshot(vault)).toEqual(before);
		},
	);

	test("never takes the archive away by itself", async () => {
		const vault = await settledWiki(FILES);
		const { change_id: id } = await ingest(vault);

		expect(outcomes(await vault.call("undo", { id, path: DAY }))).toEqual({ [DAY]: "left_alone" });
	});
});
