import { expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";

test("a new page that has moved since is left alone, and its place is named", async () => {
	const { call } = await newWiki();

	await call("write", { path: "wiki/Bad.md", content: page("Bad") });

	const [{ id }] = (await call("history")).changes;

	await call("move", { from: "wiki/Bad.md", to: "wiki/Worse.md" });

	expect((await call("undo", { id })).files).toMatchObject([
		{ outcome: "left_alone", reason: expect.stringContaining("wiki/Worse.md") },
	]);
});

test("so is one that was moved twice, and edited", async () => {
	const { call } = await newWiki();

	await call("write", { path: "wiki/Bad.md", content: page("Bad") });

	const [{ id }] = (await call("history")).changes;

	await call("move", { from: "wiki/Bad.md", to: "wiki/Worse.md" });
	await call("edit", { path: "wiki/Worse.md", append: "More." });
	await call("move", { from: "wiki/Worse.md", to: "wiki/Worst.md" });

	expect((await call("undo", { id })).files).toMatchObject([
		{ outcome: "left_alone", reason: expect.stringContaining("wiki/Worst.md") },
	]);
});
