import { describe, expect, test } from "vitest";
import { AGENT, page } from "../../support/test-vault";
import {
	A,
	AT_TERMINAL,
	B,
	latest,
	outcomes,
	overwrite,
	settledWiki,
	snapshot,
	undoLatest,
} from "./vault";

const PICTURE = Buffer.from(Array.from({ length: 90_000 }, (_, at) => at % 251));

describe("undo", () => {
	test("rehearses, restores every byte, does nothing twice, and can be undone", async () => {
		const vault = await settledWiki({ [A]: "\ufeffOld\r\nwords\nmixed" });
		const before = snapshot(vault);

		await overwrite(vault, A, "New\n");

		const after = snapshot(vault);
		const { id } = await latest(vault);

		expect(outcomes(await vault.call("undo", { id, dry_run: true }))).toEqual({ [A]: "restored" });
		expect(snapshot(vault)).toEqual(after);

		const undone = await vault.call("undo", { id });

		expect(await vault.call("undo", { id })).toMatchObject({ already_undone: true, files: [] });
		expect(snapshot(vault)).toEqual(before);
		expect(await vault.call("history", { id })).toMatchObject({ undone: "wholly" });

		await vault.call("undo", { id: undone.change_id });
		expect(snapshot(vault)).toEqual(after);
		expect((await vault.call("history", { id })).undone).toBeUndefined();
	});

	test("takes back one file, and later the rest", async () => {
		const vault = await settledWiki();

		vault.disk.write(A, "Ruined\n");
		vault.disk.remove(B);

		const { id } = await latest(vault);

		expect(outcomes(await vault.call("undo", { id, path: "B" }))).toEqual({ [B]: "restored" });
		expect(await vault.call("history", { id })).toMatchObject({ undone: "partly" });
		expect(outcomes(await vault.call("undo", { id }))).toEqual({ [A]: "restored" });
		expect(await vault.fail("undo", { id, path: "C" })).toMatchObject({ candidates: [A, B] });
	});

	test("keeps later edits, and leaves alone a file where they clash", async () => {
		const vault = await settledWiki({ [A]: "One\n", [B]: "It is red.\n" });

		vault.disk.write(A, "One\nAgent's\n");
		vault.disk.write(B, "It is blue.\n");
		vault.disk.write("wiki/C.md", "Made\n");

		const { id } = await latest(vault);

		await overwrite(vault, A, "One\nAgent's\nMine\n");
		await overwrite(vault, B, "It is green.\n");
		await overwrite(vault, "wiki/C.md", "Made\nMine\n");

		expect(outcomes(await vault.call("undo", { id }))).toEqual({
			[A]: "merged",
			[B]: "left_alone",
			"wiki/C.md": "left_alone",
		});
		expect(vault.disk.notes()).toMatchObject({
			[A]: "One\nMine\n",
			[B]: "It is green.\n",
			"wiki/C.md": "Made\nMine\n",
		});
	});

	test("finds its place in a large log that has grown since", async () => {
		const old = Array.from(
			{ length: 3_000 },
			(_, at) => `## [2026-01-01] note | Entry ${at}\n\n`,
		).join("");
		const vault = await settledWiki({ "wiki/log.md": old });

		await vault.call("log", { action: "note", title: "Mistake" });

		const { id } = await latest(vault);

		await vault.call("log", { action: "note", title: "Wanted" });
		await vault.call("undo", { id });

		expect(vault.disk.text("wiki/log.md").replace(old, "").trim()).toBe(
			"## [2026-12-25] note | Wanted",
		);
	});

	test("moves a page back with its later edits and its links", async () => {
		const vault = await settledWiki();

		await vault.call("move", { from: A, to: "wiki/Z.md" });

		const { id } = await latest(vault);

		vault.disk.append("wiki/Z.md", "Mine\n");
		await vault.call("undo", { id });

		expect(vault.disk.text("wiki/Z.md")).toBeUndefined();
		expect(vault.disk.notes()).toMatchObject({
			[A]: `${page("A", "See [[B]].")}Mine\n`,
			[B]: page("B", "See [[A]]."),
		});
	});

	test("leaves the links of a move that cannot go back", async () => {
		const vault = await settledWiki();

		await vault.call("move", { from: A, to: "wiki/Z.md" });

		const { id } = await latest(vault);

		vault.disk.write(A, "A newcomer\n");

		expect((await vault.call("undo", { id })).counts).toMatchObject({ left_alone: 3, restored: 0 });
	});

	test("takes back a large attachment and its move, and brings both again", async () => {
		const vault = await settledWiki();
		const states = [snapshot(vault)];
		const ids = [];

		for (const [tool, input] of [
			["attach", { path: "raw/media/p.png", base64: PICTURE.toString("base64") }],
			["move", { from: "raw/media/p.png", to: "raw/archive/p.png" }],
		]) {
			await vault.call(tool, input);
			states.push(snapshot(vault));
			ids.unshift((await latest(vault)).id);
		}

		const undos = [];

		for (const id of ids) undos.unshift((await vault.call("undo", { id })).change_id);
		expect(snapshot(vault)).toEqual(states[0]);

		for (const id of undos) await vault.call("undo", { id });
		expect(snapshot(vault)).toEqual(states[2]);
	});
});

describe("an agent may not undo", () => {
	test.each([
		[
			"a source that the person attached",
			(vault) => vault.call("attach", { path: "raw/p.png", base64: "AAAA" }, AT_TERMINAL),
		],
		["a change to a source on disk", (vault) => vault.disk.write("raw/S.md", "Corrected\n")],
		[
			"the person's own edit",
			(vault) => vault.call("edit", { path: A, append: "Mine." }, AT_TERMINAL),
		],
	])("%s, though the person may", async (_, act) => {
		const vault = await settledWiki({ "raw/S.md": "Source\n" });
		const before = snapshot(vault);

		await act(vault);

		const after = snapshot(vault);

		expect((await undoLatest(vault, AGENT)).files).toMatchObject([
			{ outcome: "left_alone", reason: expect.stringMatching(/person/) },
		]);
		expect(snapshot(vault)).toEqual(after);

		await undoLatest(vault);
		expect(snapshot(vault)).toEqual(before);
	});

	test("its own edit to a page that the person has locked since", async () => {
		const vault = await settledWiki();

		await vault.call("edit", { path: A, append: "Agent's." });

		const { id } = await latest(vault);

		vault.disk.write(A, vault.disk.text(A).replace("---\n", "---\nlocked: true\n"));

		expect(outcomes(await vault.call("undo", { id }))).toEqual({ [A]: "left_alone" });
		expect(outcomes(await vault.call("undo", { id }, AT_TERMINAL))).toEqual({ [A]: "merged" });
	});

	test("its own write to a note that it may now only read", async () => {
		const profile = (key) => `---\npage_folders: [wiki]\n${key}: [notes]\n---\n`;
		const vault = await settledWiki({ "Sparks.md": profile("writable") });

		await vault.call("write", { path: "notes/N.md", content: "Note\n" });
		vault.disk.write("Sparks.md", profile("readable"));

		expect(outcomes(await undoLatest(vault, AGENT))).toEqual({ "notes/N.md": "left_alone" });
	});
});
