import { expect, test } from "vitest";
import { restoreKeptText } from "../../../src/operations/edits";
import { AGENT, newWiki, PERSON } from "../../support/test-vault";

const [MINE, LOCKED] = ["wiki/Mine.md", "wiki/Locked.md"];
const KEPT = "%% keep %%\nI never trusted that figure.\n%% /keep %%";

const FILES = {
	"inbox.md": "A capture\n",
	[MINE]: `# Mine\n\nAbove it all.\n\n${KEPT}\n\nBelow it all.\n`,
	[LOCKED]: "---\nlocked: true\n---\nOnly mine.\n",
};

async function ingest(onDisk: (disk) => void, files = FILES) {
	const vault = await newWiki(files);

	await vault.call("prepare_ingest");
	onDisk(vault.disk);

	const result = await vault.call("finalize_ingest");
	const restore = (path: string, options = {}, caller = PERSON) =>
		vault.engine.run(restoreKeptText, { id: result.change_id, path, ...options }, caller);

	return { vault, result, restore };
}

test("finalize tells of protected text that was changed on disk, and just that is restored", async () => {
	const careless = FILES[MINE].replace("never", "always").replace("Above", "Over");

	const { vault, result, restore } = await ingest((disk) => {
		disk.write(MINE, careless);
		disk.remove(LOCKED);
	});

	expect(result.kept_text_changed).toEqual([LOCKED, MINE]);
	expect(result.warnings).toEqual([expect.stringContaining("straight on disk")]);

	expect(await restore(MINE, { dry_run: true })).toMatchObject({
		lost: [{ text: KEPT }],
		restored: false,
	});
	expect(vault.disk.text(MINE)).toBe(careless);

	vault.disk.write(MINE, `${careless}\nTyped later.\n`);
	await restore(MINE);
	await restore(LOCKED);

	expect(vault.disk.text(MINE)).toBe(`${FILES[MINE].replace("Above", "Over")}\nTyped later.\n`);
	expect(vault.disk.text(LOCKED)).toBe(FILES[LOCKED]);
	expect(await restore(MINE)).toMatchObject({ lost: [], restored: false });
});

test("it is found in a note of which history keeps only an excerpt", async () => {
	const long = FILES[LOCKED] + Array.from({ length: 9_000 }, (_, at) => `Line ${at}\n`).join("");
	const { vault, result, restore } = await ingest((disk) => disk.write(LOCKED, `${long}More\n`), {
		...FILES,
		[LOCKED]: long,
	});

	await restore(LOCKED);

	expect([result.kept_text_changed, vault.disk.text(LOCKED)]).toEqual([[LOCKED], long]);
});

test("nothing is said of a page that was renamed and edited around its kept text", async () => {
	const { result } = await ingest((disk) => {
		disk.remove(MINE);
		disk.write("wiki/Renamed.md", `New\n\n${KEPT}\n`);
	});

	expect([result.kept_text_changed, result.warnings]).toEqual([undefined, []]);
});

test("words that were typed there since are not overwritten, and no agent restores", async () => {
	const { vault, restore } = await ingest((disk) =>
		disk.write(MINE, FILES[MINE].replace("never", "always")),
	);
	const typed = FILES[MINE].replace("never", "seldom");

	vault.disk.write(MINE, typed);

	await expect(restore(MINE)).rejects.toMatchObject({ code: "conflict" });
	await expect(restore(MINE, {}, AGENT)).rejects.toMatchObject({ code: "forbidden" });
	expect(vault.disk.text(MINE)).toBe(typed);
});

test("abort tells of it too", async () => {
	const vault = await newWiki(FILES);

	await vault.call("prepare_ingest");
	vault.disk.remove(LOCKED);

	expect(await vault.call("abort_ingest")).toMatchObject({
		kept_text_changed: [LOCKED],
		warnings: [expect.stringContaining("straight on disk")],
	});
});
