import { expect, test } from "vitest";
import { newWiki, page, PERSON } from "../support/test-vault";

const sizeOf = (result) => JSON.stringify(result).length;

/** Each page is an orphan with a broken link. */
function wikiOf(pages: number) {
	const names = Array.from({ length: pages }, (_, n) => `Página ${String(n).padStart(4, "0")}`);

	return newWiki(
		Object.fromEntries(names.map((name) => [`wiki/${name}.md`, page(name, "[[Gone]]")])),
	);
}

async function sizesOfOneIngest(pages: number) {
	const vault = await wikiOf(pages);
	const sizes: Record<string, number> = {};

	vault.disk.append("inbox.md", "\n---\nOne line\n");

	for (const [tool, input] of Object.entries({
		describe: {},
		status: {},
		prepare_ingest: {},
		write: { path: "wiki/New.md", content: page("New", "[[Página 0001]]") },
		read: { path: "New" },
		finalize_ingest: {},
		scan: {},
		lint: {},
	})) {
		sizes[tool] = sizeOf(await vault.call(tool, input));
	}

	return sizes;
}

test("no result grows with the wiki", async () => {
	const small = await sizesOfOneIngest(100);

	for (const [tool, size] of Object.entries(await sizesOfOneIngest(2_500))) {
		// Only the digits of counts may differ.
		expect(size, tool).toBeLessThanOrEqual(Math.min(10_000, small[tool] + 50));
	}
});

test.each([
	[undefined, 10_000],
	[1_000, 25_000],
	[7, 2_500],
])("lint with limit %s gives every issue once, in results of at most %i", async (limit, most) => {
	const vault = await wikiOf(150);
	const issues = [];
	let cursor;

	do {
		const result = await vault.call("lint", { limit, cursor });

		expect(sizeOf(result)).toBeLessThanOrEqual(most);
		expect(result.total).toBe(300);
		issues.push(...result.issues);
		cursor = result.next_cursor;
	} while (cursor);

	expect(issues).toEqual((await vault.call("lint", {}, PERSON)).issues);
});

test("a cursor skips nothing when the issues before it are mended", async () => {
	const vault = await wikiOf(3);
	const { issues, next_cursor: cursor } = await vault.call("lint", { limit: 1 });

	vault.disk.remove(issues[0].path);

	expect((await vault.call("lint", { cursor })).issues[0].path).toBe("wiki/Página 0001.md");
});

test.each(["2", "abcd", "A===", "not a cursor"])("the cursor %j is refused", async (cursor) => {
	const vault = await wikiOf(1);

	expect((await vault.fail("lint", { cursor })).code).toBe("invalid_input");
	expect((await vault.fail("read", { path: "inbox", cursor })).code).toBe("invalid_input");
});

test("the call past a thousand that wait is refused at once", async () => {
	const vault = await newWiki();
	const waiting = Array.from({ length: 1_000 }, () => vault.call("describe", { topic: "lint" }));

	expect((await vault.fail("status")).code).toBe("too_large");
	await Promise.all(waiting);
});
