import { expect, test } from "vitest";
import { versionOf } from "../../src/changes/history/kept-edit";
import { takeBack } from "../../src/changes/take-back";
import { encodeText } from "../../src/markdown/text";

test.each([
	["LF", "\n"],
	["CRLF", "\r\n"],
	["lone returns", "\r"],
])("an edit is merged out of a note with %s, which it keeps", async (_, ending) => {
	const note = (...lines: string[]) => encodeText(lines.map((line) => line + ending).join(""));

	const edit = {
		path: "a.md",
		before: await versionOf(note("Title", "", "Old", "End")),
		after: await versionOf(note("Title", "", "New", "End", "Added")),
	};

	const { bytes } = await takeBack(edit, note("Title!", "", "New", "End", "Added", "Mine"));

	expect(bytes).toEqual(note("Title!", "", "Old", "End", "Mine"));
});
