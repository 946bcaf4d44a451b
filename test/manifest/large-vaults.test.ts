import { expect, test } from "vitest";
import { Database } from "../../src/manifest/database";
import { Manifest } from "../../src/manifest/manifest";
import { tallies } from "../../src/operations/glance";
import { resolveLink } from "../../src/vault/link-resolver";
import { BATCH_FILES } from "../../src/wiki/lint/run-checks";
import { openVault, page, PERSON } from "../support/test-vault";

test("among a crowd of namesakes, a link is held to those of its folder, and leads where it did", async () => {
	const { files, links, db } = await Manifest.open(undefined, () => Promise.resolve());
	const folders = [..."abcdefghÉ"].flatMap((name) => [`${name}/`, `wiki/${name}/`]);
	const targets = [
		"index",
		"/index",
		"./index",
		"../b/index",
		" A/Index.md",
		"wiki/é/index",
		"z/index",
	];

	const expectSameAsAmongAll = () => {
		for (const from of ["Home.md", "wiki/a/index.md", "c/index.md"]) {
			expect(targets.map((target) => links.resolve(target, from)?.path)).toEqual(
				targets.map((target) => resolveLink(target, from, files.pathsWithKey("index"))),
			);
		}
	};

	for (const folder of ["", ...folders]) files.add(`${folder}index.md`, "page");
	expect(files.candidatesFor("b/index", "Home.md")).toEqual(["b/index.md", "wiki/b/index.md"]);
	expectSameAsAmongAll();

	files.add("z/index.md", "page");
	expectSameAsAmongAll();

	files.remove(files.get("a/index.md")!);
	expectSameAsAmongAll();
	db.close();
});

test("a long batch keeps every row, and a question mark in a string is no parameter", async () => {
	const db = await Database.open();

	db.script("CREATE TABLE rows (number INTEGER, text TEXT)");

	await db.batch(async () => {
		for (let row = 0; row < 25_000; row++) db.run("INSERT INTO rows VALUES (?, 'it''s ?')", row);
	});

	expect(db.rows("SELECT count(*) AS rows, text FROM rows WHERE number >= ?1", 1)).toEqual([
		{ rows: 24_999, text: "it's ?" },
	]);
	db.close();
});

test("a write does not wait for a first lint, which is still complete and current", async () => {
	const quoting = page("Page", 'It says: "the tide comes in twice a day".', {
		sources: "[raw/s.md]",
	});
	const pages = Array.from({ length: BATCH_FILES * 2 }, (_, at) => [`wiki/${at}.md`, "[[New]]"]);
	const vault = openVault({
		...Object.fromEntries(pages),
		"wiki/Quoting.md": quoting,
		"raw/s.md": "The tide comes in once a day.",
	});

	await vault.call("init");
	vault.host.reads.length = 0;

	const { dead_wikilinks } = await vault.call("write", {
		path: "wiki/New.md",
		content: page("New", "[[Gone]]"),
	});

	expect(dead_wikilinks).toEqual(["Gone"]);
	expect(vault.host.reads).not.toContain("raw/s.md");

	const [quotes] = await Promise.all([
		vault.issues("unverified-quotes"),
		vault.call("edit", { path: "wiki/0.md", append: "[[Lost]]" }),
	]);

	expect(quotes).toMatchObject([{ path: "wiki/Quoting.md" }]);
	expect((await vault.issues("broken-links")).map(({ target }) => target)).toEqual([
		"Lost",
		"Gone",
	]);
});

test("the status bar's count gives way to a search that is being built", async () => {
	const pages = Array.from({ length: BATCH_FILES }, (_, at) => [`wiki/${at}.md`, "An otter."]);
	const vault = openVault(Object.fromEntries(pages));
	const { cache } = vault.host;
	const { get } = cache;
	const answered: string[] = [];
	let letSearchLoad;

	await vault.engine.started;

	const searchIsLoading = new Promise((resolve) => {
		cache.get = async (keys) => {
			if (keys[0] === "search-pages-whole")
				await new Promise((go) => resolve((letSearchLoad = go)));

			return get(keys);
		};
	});

	const searching = vault.call("search", { query: "otter" }).then(() => answered.push("search"));

	await searchIsLoading;

	const counting = vault.engine.run(tallies, {}, PERSON).then(() => answered.push("count"));

	// An agent's lint does not wait, and after it the count would have nothing left to do.
	await vault.issues();
	await vault.call("status");
	answered.push("lint");
	letSearchLoad();
	await Promise.all([searching, counting]);

	expect(answered[0]).toBe("lint");
});
