import fc from "fast-check";
import { expect, test } from "vitest";
import { SparksError } from "../../../src/vault/errors";
import { propertyRuns } from "../../support/property-runs";
import { AGENT } from "../../support/test-vault";
import { AT_TERMINAL, changes, MINUTE, overwrite, settledWiki, snapshot } from "./vault";

const path = fc.constantFrom(...["A", "B", "C", "D"].map((name) => `wiki/concepts/${name}.md`));
const line = fc.constantFrom(
	"",
	"Words.",
	"See [[A]].",
	"See [[C]].",
	"# Ünï 😀",
	"---",
	"- [ ] Task",
);

const text = fc
	.tuple(
		fc.constantFrom("", "\ufeff"),
		fc.array(line, { maxLength: 5 }),
		fc.constantFrom("\n", "\r\n"),
		fc.boolean(),
	)
	.map(
		([bom, lines, ending, isLarge]) =>
			bom +
			(isLarge && lines.length === 2 ? `${"Long. ".repeat(12_000)}\n` : "") +
			lines.join(ending),
	);

const ACTS = {
	write: (vault, { path, text }) =>
		vault.disk.files.has(path)
			? overwrite(vault, path, text)
			: vault.call("write", { path, content: text }),
	append: (vault, { path }) => vault.call("edit", { path, append: "Appended." }),
	remove: (vault, { path }) => vault.call("delete", { path }),
	move: (vault, { path, other }) => vault.call("move", { from: path, to: other }),
	attach: (vault, { text }) =>
		vault.call("attach", {
			path: "raw/scan.png",
			base64: Buffer.from(`\0${text}`).toString("base64"),
		}),
	log: (vault) => vault.call("log", { action: "note", title: "Noted" }),
	index: (vault) => vault.call("index"),
	writeOnDisk: ({ disk }, { path, text }) => disk.write(path, text),
	garbleOnDisk: ({ disk }, { path }) => disk.write(path, Uint8Array.of(0xff, 0xfe, 0x41, 0)),
	removeOnDisk: ({ disk }, { path }) => disk.remove(path),
	moveOnDisk: ({ disk }, { path, other }) => disk.files.has(other) || disk.rename(path, other),
	wait: ({ disk }) => disk.clock.advance(5 * MINUTE),
	look: (vault) => vault.call("history"),
};

const steps = fc.array(
	fc.record({ act: fc.constantFrom(...Object.keys(ACTS), "restart"), path, other: path, text }),
	{ minLength: 1, maxLength: 12, size: "max" },
);

async function play(first, sequence) {
	let vault = first;

	for (const step of sequence) {
		try {
			if (step.act === "restart") vault = await vault.restart();
			else await ACTS[step.act](vault, step);
		} catch (error) {
			if (!(error instanceof SparksError)) throw error;
		}
	}

	return vault;
}

test("one undo takes back any ingest, and one more brings it again", async () => {
	const property = fc.asyncProperty(
		steps,
		fc.constantFrom(AGENT, AT_TERMINAL),
		async (sequence, caller) => {
			const first = await settledWiki({ "inbox.md": "One\r\n\r\n---\r\n\r\nTwo" });
			const before = snapshot(first);

			await first.call("prepare_ingest");

			const vault = await play(first, sequence);
			const { change_id: id } = await vault.call("finalize_ingest");
			const after = snapshot(vault);
			const undone = await vault.call("undo", { id }, caller);

			expect(snapshot(vault)).toEqual(before);

			await vault.call("undo", { id: undone.change_id }, caller);
			expect(snapshot(vault)).toEqual(after);
			await vault.engine.close();
		},
	);

	await fc.assert(property, propertyRuns(25));
}, 600_000);

test("undoing any changes, newest first, restores every byte", async () => {
	const property = fc.asyncProperty(steps, async (sequence) => {
		const first = await settledWiki();
		const before = snapshot(first);
		const known = (await changes(first)).length;
		const vault = await play(first, sequence);

		for (const { id } of (await changes(vault)).slice(0, -known)) await vault.call("undo", { id });

		expect(snapshot(vault)).toEqual(before);
		await vault.engine.close();
	});

	await fc.assert(property, propertyRuns(25));
}, 600_000);
