import { expect, test } from "vitest";
import { splitInbox } from "../../src/markdown/captures/inbox";
import { readLedger } from "../../src/markdown/ledger";
import { toFailure } from "../../src/vault/errors";
import type { Content } from "../support/memory-host";
import { openVault } from "../support/test-vault";
import { asRead, FILES, workADay } from "./day";
import { FOREIGN, HARMLESS, savedWith } from "./forms";

async function dayOn(files: Record<string, Content>) {
	const { call, disk } = openVault(files);
	const answers = await workADay((tool, input) => call(tool, input).catch(toFailure));
	const notes = Object.entries(disk.notes()).map(([path, text]) => [path, asRead(text)]);

	return { answers, notes, disk };
}

let plain: ReturnType<typeof dayOn> | undefined;

test.each(Object.keys(HARMLESS))("a wiki saved %s gives the same results", async (form) => {
	const expected = await (plain ??= dayOn(FILES));
	const { answers, notes } = await dayOn(savedWith(HARMLESS[form]));

	expect(JSON.stringify(answers)).not.toContain('"code":');
	expect(answers).toEqual(expected.answers);
	expect(notes).toEqual(expected.notes);
});

test.each([
	["as Notepad does", /^\uFEFF(?:[^\r\n]|\r\n)+$/],
	["with lone carriage returns", /^[^\n]+$/],
])("notes saved %s are still so once they are edited", async (form, pattern) => {
	const { disk } = await dayOn(savedWith(HARMLESS[form]));

	for (const path of Object.keys(FILES).filter((each) => each !== "wiki/Rye.md")) {
		expect(disk.text(path), path).toMatch(pattern);
	}
});

test("undo gives lone carriage returns back", async () => {
	const before = "# Tasks\r\r## Home\r\r- [ ] Bake\n";
	const { call, disk } = openVault({ ...FILES, "wiki/collections/Tasks.md": before });

	await call("done", { query: "Bake" });
	expect(disk.text("wiki/collections/Tasks.md")).toBe(before.replace("[ ]", "[x]"));

	await call("undo", { id: (await call("history")).changes[0].id });
	expect(disk.text("wiki/collections/Tasks.md")).toBe(before);
});

test.each(Object.keys(FOREIGN))(
	"notes saved as %s are named, and keep their bytes",
	async (name) => {
		const paths = ["inbox.md", "wiki/Café.md", "wiki/index.md", "wiki/collections/Tasks.md"];
		const foreign = Object.fromEntries(paths.map((path) => [path, FOREIGN[name](FILES[path])]));
		const { answers, disk } = await dayOn({ ...FILES, ...foreign });

		for (const path of paths) {
			expect(JSON.stringify(answers)).toContain(`${path} is saved as ${name}`);
			expect(disk.files.get(path)?.bytes).toEqual(foreign[path]);
		}
	},
);

test.each(["\t", "\u00a0"])(
	"%j for a space hides no title of an inbox or line of a ledger",
	(space) => {
		const spaced = (path: string) => FILES[path].replaceAll(" ", space);

		expect(splitInbox(spaced("inbox.md")).entries).toHaveLength(3);
		expect(readLedger(spaced("wiki/ingested.md"))).toMatchObject([{ fingerprint: "abc" }]);
	},
);
