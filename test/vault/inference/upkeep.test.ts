import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createEngine } from "../../../src/operations/engine";
import { inferProfile } from "../../../src/vault/inference/infer-profile";
import { MemoryDisk, MemoryHost } from "../../support/memory-host";
import { propertyRuns } from "../../support/property-runs";
import { openVault } from "../../support/test-vault";
import { layoutOf, linked, note, PRIVATE, profileOf, WIKIS } from "./wikis";

vi.mock("../../../src/vault/inference/infer-profile", { spy: true });

const YAML = "title: T\nlast_updated: 2026-01-01";
const notesRead = ({ host }) => host.reads.filter((path) => path.startsWith("wiki/"));

test("a large wiki is sampled and indexed once, and a restart reads none of it", async () => {
	const vault = openVault(linked("wiki/a", 600, YAML));

	vault.disk.clock.advance(5_000);

	const first = await profileOf(vault);

	expect(notesRead(vault)).toHaveLength(600 + 200);

	const restarted = await vault.restart();

	expect(await profileOf(restarted)).toEqual(first);
	expect(notesRead(restarted)).toEqual([]);
});

test("edits do not run inference, and new pages seldom do and change nothing", async () => {
	const vault = openVault(linked("wiki/a", 1_000, YAML));
	const layout = await layoutOf(vault);

	vi.mocked(inferProfile).mockClear();

	for (let at = 0; at < 40; at++) {
		vault.disk.append(`wiki/a-${at}.md`, "More words.");
		await vault.call("status");
	}

	expect(inferProfile).not.toHaveBeenCalled();

	for (let at = 0; at < 40; at++) {
		vault.disk.write(`wiki/b-${at}.md`, note(at % 4 ? YAML : "name: N\nupdated: 2026-01-01"));
		expect(await layoutOf(vault)).toBe(layout);
	}

	expect(vi.mocked(inferProfile).mock.calls.length).toBeLessThan(20);
});

const POOL = [...Object.values(WIKIS), PRIVATE].flatMap((files) => Object.entries(files));
const some = fc.constantFrom(...POOL);

const step = fc.oneof(
	some.map(
		([path, text]) =>
			(disk) =>
				disk.write(path, text),
	),
	fc.tuple(fc.nat(), some).map(
		([at, [, text]]) =>
			(disk) =>
				disk.write(pick(disk, at), text),
	),
	fc.nat().map((at) => (disk) => disk.remove(pick(disk, at))),
	fc
		.tuple(fc.nat(), fc.constantFrom("wiki", "kb/wiki", "raw", "sources", "concepts", "Journal"))
		.map(
			([at, to]) =>
				(disk) =>
					disk.rename(pick(disk, at).split("/")[0], `${to}/moved-${at}`),
		),
	fc
		.constantFrom("", "ignore: [wiki]", "page_folders: [.]", "git: [broken")
		.map((yaml) => (disk) => disk.write("Sparks.md", `---\n${yaml}\n---\n`)),
	fc.constant((disk) => disk.remove("Sparks.md")),
);

function pick(disk: MemoryDisk, at: number): string {
	const paths = [...disk.files.keys()].filter((path) => path !== "Sparks.md");

	return paths[at % paths.length] ?? "a.md";
}

const start = (disk) => ({ engine: createEngine(new MemoryHost(disk)) });

test(
	"whatever happens to a vault, its profile is that of a fresh start",
	{ timeout: 120_000 },
	async () => {
		const rounds = fc.array(fc.tuple(step, fc.boolean()), { minLength: 3, maxLength: 8 });

		const property = fc.asyncProperty(
			fc.constantFrom(...Object.values(WIKIS)),
			rounds,
			async (files, steps) => {
				const disk = new MemoryDisk(files);
				let vault = start(disk);

				await vault.engine.started;

				for (const [change, whileClosed] of steps) {
					if (whileClosed) await vault.engine.close();
					change(disk);
					if (whileClosed) vault = start(disk);

					// Listed in another order, as another host would.
					const fresh = start(
						new MemoryDisk(Object.fromEntries(Object.entries(disk.notes()).reverse())),
					);
					const [kept, rebuilt] = [await profileOf(vault), await profileOf(fresh)];

					await fresh.engine.close();
					if (!disk.text("Sparks.md")?.includes("broken")) expect(kept).toEqual(rebuilt);
				}

				await vault.engine.close();
			},
		);

		await fc.assert(property, propertyRuns(15));
	},
);
