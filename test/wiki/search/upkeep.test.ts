import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { MemoryDisk } from "../../support/memory-host";
import { propertyRuns } from "../../support/property-runs";
import { PERSON, startEngine } from "../../support/test-vault";
import { find, namesFound, wikiOf } from "./searching";

const WORDS = "run runs running otter otters river node.js the 检索 数据 getUser card cart".split(
	" ",
);
const QUERIES = ["run", "otter river running", "carx", "ru*", '"the river"', "检索 -otter", "user"];

const path = fc.constantFrom(
	"wiki/a.md",
	"wiki/b.md",
	"wiki/otter.md",
	"wiki/x/c.md",
	"raw/s.md",
	"own/n.md",
);
const words = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 }).map((list) => list.join(" "));
const text = fc
	.tuple(words, words, words)
	.map(([a, b, c]) => `---\ntitle: "${a}"\nname: "${b}"\n---\n${c}`);
const profile = fc.constantFrom("title_keys: [name]", "title_keys: [title]", "ignore: [wiki/x]");

const step = fc.oneof(
	{ weight: 5, arbitrary: fc.tuple(fc.constant("write"), path, text) },
	fc.tuple(fc.constant("remove"), path),
	fc.tuple(fc.constant("rename"), path, path),
	fc.tuple(
		fc.constant("write"),
		fc.constant("Sparks.md"),
		profile.map((line) => `---\npage_folders: [wiki]\n${line}\n---\n`),
	),
	fc.tuple(fc.constant("restart")),
);

function answers(vault) {
	return Promise.all(
		QUERIES.flatMap((query) =>
			["pages", "all"].map((scope) => find(vault, query, { scope }, PERSON)),
		),
	);
}

test("an index kept through edits and restarts ranks as a rebuilt one", async () => {
	await fc.assert(
		fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
			let vault = wikiOf({});

			for (const [action, ...values] of steps) {
				if (action === "restart") vault = await vault.restart();
				else vault.disk[action](...values);

				await find(vault, "otter", { scope: values.length === 1 ? "all" : "pages" });
			}

			expect(await answers(vault)).toEqual(
				await answers(startEngine(new MemoryDisk(vault.disk.notes()))),
			);
		}),
		propertyRuns(20),
	);
});

test("notes that were indexed in bulk rank, and can be edited, as those added one by one", async () => {
	const texts = fc.sample(text, { numRuns: 120, seed: 1 });
	const bulk = wikiOf(Object.fromEntries(texts.map((each, number) => [`p${number}`, each])));
	const single = wikiOf({});

	for (const [number, each] of texts.entries()) {
		single.disk.write(`wiki/p${number}.md`, each);
		if (number % 10 === 0) await find(single, "otter");
	}

	await find(bulk, "nothing");

	for (const vault of [bulk, single]) {
		vault.disk.remove("wiki/p1.md");
		vault.disk.write("wiki/p2.md", "The river otter is running.");
	}

	expect(await answers(bulk)).toEqual(await answers(single));
});

test("a write is found at once, and its old words no longer are", async () => {
	const vault = wikiOf({ a: "otter" });

	expect(await namesFound(vault, "otter")).toEqual(["a"]);

	const { revision } = await vault.call("read", { path: "wiki/a.md" });

	await vault.call("write", { path: "wiki/a.md", content: "beaver", revision });

	expect(await namesFound(vault, "otter")).toEqual([]);
	expect(await namesFound(vault, "beaver")).toEqual(["a"]);
});

test("a restart reads the text of only what changed", async () => {
	const first = wikiOf({ a: "otter", b: "beaver", c: "vole" });

	await find(first, "otter");

	const second = await first.restart();
	const read = vi.spyOn(second.host.cache, "get");

	second.disk.write("wiki/d.md", "mink");

	expect(await namesFound(second, "mink")).toEqual(["d"]);
	expect(read.mock.calls.flat(2).filter((key) => key.startsWith("text-"))).toEqual([]);
});

test("a damaged index is rebuilt", async () => {
	const first = wikiOf({ a: "otter", b: "beaver" });

	await find(first, "otter");
	await first.engine.close();

	const { cache } = first.host;
	const parts = (await cache.keys()).filter((key) => key.startsWith("search-"));

	expect(parts).not.toEqual([]);
	for (const [index, bytes] of (await cache.get(parts)).entries()) {
		await cache.put(new Map([[parts[index], bytes.slice(0, -3)]]));
	}

	expect(await namesFound(await first.restart(), "otter beaver")).toEqual(["a", "b"]);
});

test("the shards of an earlier version go, with the words of notes that are long gone", async () => {
	const vault = wikiOf({ a: "otter" });
	const shards = ["search-pages-0", "search-sources-31", "search-memory-7"];

	for (const key of shards) vault.disk.cache.set(key, new TextEncoder().encode("beaver"));

	await find(vault, "otter");
	await vault.engine.close();

	expect([...vault.disk.cache.keys()].filter((key) => key.startsWith("search-"))).toEqual([
		"search-pages-whole",
	]);
});

test("a large scope saves only its changed notes, until they are many", async () => {
	const pages = Array.from({ length: 320 }, (_, number) => [`p${number}`, `otter word${number}`]);
	let vault = wikiOf(Object.fromEntries(pages));

	const savedAfter = async (edit) => {
		const put = vi.spyOn(vault.host.cache, "put");

		edit();
		await find(vault, "otter");
		vault = await vault.restart();

		return put.mock.calls.flatMap(([all]) => [...all.keys()]).filter((key) => /^search/.test(key));
	};

	const rewrite = (numbers: number[], text: string) => () => {
		for (const number of numbers) vault.disk.write(`wiki/p${number}.md`, text);
	};

	expect(await savedAfter(rewrite([], ""))).toEqual(["search-pages-whole"]);
	expect(await savedAfter(rewrite([1, 2], "beaver"))).toEqual(["search-pages-recent"]);
	expect(await savedAfter(() => vault.disk.remove("wiki/p3.md"))).toEqual([]);
	expect(await savedAfter(rewrite([1], "otter word1"))).toEqual(["search-pages-recent"]);

	expect(await namesFound(vault, '"beaver"')).toEqual(["p2"]);
	expect(await namesFound(vault, '"word1"')).toEqual(["p1"]);
	expect(await namesFound(vault, '"word3"')).toEqual([]);

	const many = Array.from({ length: 30 }, (_, number) => 100 + number);

	expect(await savedAfter(rewrite(many, "the river"))).toContain("search-pages-whole");
	expect(await answers(vault)).toEqual(
		await answers(startEngine(new MemoryDisk(vault.disk.notes()))),
	);
});
