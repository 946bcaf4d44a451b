import { applyPatch } from "diff";
import { describe, expect, test } from "vitest";
import { review } from "../../../src/operations/history";
import { DAY } from "../../../src/vault/calendar";
import { AGENT, page } from "../../support/test-vault";
import { A, AT_TERMINAL, B, changes, latest, overwrite, reviewOf, settledWiki } from "./vault";

const SEGMENT = ".sparks/device-a/history/00000001.jsonl";

describe("the list", () => {
	test("is newest first, in pages, and can be narrowed to a file", async () => {
		const vault = await settledWiki();

		await vault.call("edit", { path: A, append: "More." });
		await vault.call("delete", { path: B });

		const first = await vault.call("history", { limit: 1 });
		const second = await vault.call("history", { limit: 1, cursor: first.next_cursor });

		expect(first).toMatchObject({
			total: 4,
			changes: [{ action: "delete", client: "agent", paths: [B] }],
		});
		expect(second.changes).toMatchObject([{ action: "edit", paths: [A] }]);
		expect(
			(await vault.call("history", { path: "B" })).changes.map(({ action }) => action),
		).toEqual(["delete", "outside"]);
		expect(await vault.fail("history", { id: "nope" })).toMatchObject({ code: "not_found" });
	});

	test("passes over a damaged line, and reads the first format", async () => {
		const vault = await settledWiki();
		const files = [{ path: A, before: "Long ago\n", after: vault.disk.text(A) }];

		vault.disk.append(SEGMENT, '\n{"version":2,"id":"torn","fil');
		vault.disk.append(
			SEGMENT,
			`\n${JSON.stringify({ version: 1, id: "old", time: 1, client: "c", action: "write", files })}`,
		);

		expect((await vault.call("history")).warnings).toEqual([expect.stringContaining("1 record")]);

		await vault.call("undo", { id: "old" });
		expect(vault.disk.text(A)).toBe("Long ago\n");
	});

	test("never restores text that was damaged in the history", async () => {
		const vault = await settledWiki();

		await vault.call("delete", { path: B });
		vault.disk.write(SEGMENT, vault.disk.text(SEGMENT).replaceAll("another", "anoth3r"));

		expect((await vault.call("undo", { id: (await latest(vault)).id })).counts.left_alone).toBe(1);
	});

	test("drops what is old, says so, and reads no full segment", async () => {
		const first = await settledWiki();

		for (const days of [100, 100, 10]) {
			first.disk.clock.time += days * DAY;
			await first.call("edit", { path: A, append: "More." });
		}

		const vault = await first.restart();

		expect(await vault.call("history")).toMatchObject({
			total: 3,
			dropped: { changes: 2, through: expect.stringMatching(/^2026-12-25/) },
		});
		expect(vault.host.reads.filter((path) => /\d\.jsonl$/.test(path))).toEqual([
			SEGMENT.replace("1.", "4."),
		]);
	});

	test("drops the oldest once it outgrows its allowance", async () => {
		const vault = await settledWiki();

		vault.disk.write(
			SEGMENT,
			Buffer.concat([
				vault.disk.files.get(SEGMENT).bytes,
				Buffer.from("\n"),
				Buffer.alloc(101 * 2 ** 20, "x"),
			]),
		);
		await vault.call("edit", { path: A, append: "More." });

		expect(await vault.call("history")).toMatchObject({ total: 1, dropped: { changes: 2 } });
	});

	test("hides what the caller may not reach, names and all", async () => {
		const profile = (more) => `---\npage_folders: [wiki]\nmemory_folder: memory\n${more}---\n`;
		const vault = await settledWiki({ "Sparks.md": profile("writable: [diary]\n") });
		const wikiOnly = { ...AGENT, toolSets: ["wiki"] };

		await vault.call("write", { path: "diary/Secret.md", content: "Private\n" });
		await vault.call("signals", { action: "send", to: "other", content: "Remembered" });
		vault.disk.write("Sparks.md", profile(""));

		const [memory, secret] = await changes(vault);

		expect([memory.paths[0].split("/")[0], secret.paths]).toEqual(["memory", ["diary/Secret.md"]]);
		expect(JSON.stringify(await changes(vault, wikiOnly))).not.toMatch(/Secret|memory\//);

		for (const tool of ["history", "undo"]) {
			for (const { id } of [memory, secret]) {
				expect(await vault.fail(tool, { id }, wikiOnly)).toMatchObject({ code: "not_found" });
			}
		}
	});
});

describe("one change", () => {
	test("is a unified diff in bounded pages, which together apply", async () => {
		const vault = await settledWiki();
		const before = vault.disk.text(A);
		const after = `${"x".repeat(15_000)}\n${Array.from({ length: 3_000 }, (_, at) => `"Line" ${at}\n`).join("")}`;

		await overwrite(vault, A, after);

		const { id } = await latest(vault);
		let [diff, cursor] = ["", undefined];

		do {
			const result = await vault.call("history", { id, cursor });

			expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);
			diff += result.diff;
			cursor = result.next_cursor;
		} while (cursor);

		expect(applyPatch(before, diff)).toBe(after);
	});

	test("is reviewed by the person alone, with the findings that it brought", async () => {
		const vault = await settledWiki({ [A]: page("A", "See [[B]] and [[Old gap]].") });
		const before = vault.disk.text(A);
		const after = page("A", "First [[New gap]].\n\nSee [[B]] and [[Old gap]].");

		vault.disk.write(A, after);

		const { id } = await latest(vault);

		await vault.call("edit", { path: A, append: "And [[Later gap]]." }, AT_TERMINAL);

		expect((await reviewOf(vault, id)).files).toMatchObject([
			{
				path: A,
				kind: "changed",
				before,
				after,
				outside: true,
				new_issues: [{ target: "New gap" }],
			},
		]);
		await expect(vault.engine.run(review, { id }, AGENT)).rejects.toMatchObject({
			code: "forbidden",
		});
	});

	test("is reviewed with a link that it tore in a table", async () => {
		const vault = await settledWiki({ [A]: page("A", "Text."), "wiki/B.md": page("B", "[[A]]") });

		await vault.call("edit", { path: A, append: "| a | b |\n|---|---|\n| [[B|x]] | y |" });

		const [file] = (await reviewOf(vault, (await latest(vault)).id)).files;

		expect(file?.new_issues).toMatchObject([{ check: "broken-links", fixable: true }]);
	});
});
