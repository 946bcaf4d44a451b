import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { propertyRuns } from "../../support/property-runs";
import { newWiki, openVault, page } from "../../support/test-vault";
import { prose } from "./prose";

const TEXT = prose("a");

async function pairsIn(files: Record<string, string>) {
	const vault = await newWiki(files);

	return (await vault.issues("duplicate-pages")).map(({ path, target }) => [path, target]);
}

const titled = (title: string, properties = {}) => page(title, "", properties);

describe("two pages are duplicates", () => {
	test.each([
		["Index Fund", titled("Index Fund"), "index-funds", titled("Index funds")],
		["concepts/etf", titled("ETF"), "entities/etfs", titled("ETFs")],
		["Überschuss", "Eins.", "ueberschuss", "Zwei."],
		["MW-2", "One.", "mw2", "Two."],
		["ada", titled("Ada Lovelace"), "lovelace", titled("Ada Lovelace")],
		["Saving", page("Saving", TEXT), "Thrift", page("Thrift", `${TEXT.toUpperCase()} And more.`)],
		["Saving", TEXT, "Saving 1", TEXT],
		[
			"储蓄",
			"天地玄黄宇宙洪荒日月盈昃辰宿列张寒来暑往秋收冬藏闰余成岁律吕调阳",
			"节约",
			"天地玄黄，宇宙洪荒。日月盈昃辰宿列张寒来暑往秋收冬藏闰余成岁律吕调阳",
		],
	])("%s and the page beside it", async (one, oneText, other, otherText) => {
		const [a, b] = [one, other].map((name) => `wiki/${name}.md`);

		expect((await pairsIn({ [a]: oneText, [b]: otherText })).sort()).toEqual(
			[
				[a, b],
				[b, a],
			].sort(),
		);
	});
});

describe("two pages are not duplicates", () => {
	test.each([
		["C", page("C", TEXT), "C++", page("C++", TEXT)],
		["MW-2", page("MW-2", TEXT), "MW-3", page("MW-3", TEXT)],
		["Henry VII", TEXT, "Henry VIII", TEXT],
		["sync-2026-01-05", titled("Weekly sync"), "sync-2026-01-12", titled("Weekly sync")],
		["http", titled("HTTP"), "https", titled("HTTPS")],
		["Mercury (planet)", titled("Mercury"), "Mercury (element)", titled("Mercury")],
		["en/bitcoin", titled("Bitcoin"), "de/bitcoin", titled("Bitcoin")],
		[
			"a/bitcoin",
			titled("Bitcoin", { lang: "en" }),
			"b/bitcoin",
			titled("Bitcoin", { lang: "de" }),
		],
		["concepts/Deep Work", "One.", "sources/deep-work", "Two."],
		["Flow", titled("Flow"), "flow-book", titled("Flow", { type: "summary" })],
		["garden/Overview", "One.", "house/Overview", "Two."],
		["Tax", `Tax ${prose("a", 50)}`, "Toll", `A toll ${prose("a", 50)}`],
		["dune/chapter-1", "One.", "emma/chapter-1", "Two."],
		["Saving", `${TEXT} ${prose("b")}`, "Thrift", `${TEXT} ${prose("c")}`],
	])("%s and the page beside it", async (one, oneText, other, otherText) => {
		expect(await pairsIn({ [`wiki/${one}.md`]: oneText, [`wiki/${other}.md`]: otherText })).toEqual(
			[],
		);
	});

	test.each([3, 6, 30])("when %i pages share a template", async (amount) => {
		const names = prose("name", amount).split(" ");
		const files = names.map((name) => [
			`wiki/${name}.md`,
			page(name, `${TEXT} ${prose(name, 10)}`),
		]);

		expect(await pairsIn(Object.fromEntries(files))).toEqual([]);
	});
});

test("after any edits, lint says what it would of a vault that it had never seen", async () => {
	const names = ["Fund", "funds", "a/Fund", "b/Fund", ...prose("n", 9).split(" ")];
	const texts = [undefined, "Short.", titled("Fund"), TEXT, TEXT, `${TEXT} ${prose("b", 8)}`];
	const step = fc.tuple(fc.constantFrom(...names), fc.constantFrom(...texts));

	await fc.assert(
		fc.asyncProperty(
			fc.constantFrom(...texts),
			fc.array(step, { minLength: 8 }),
			async (start, steps) => {
				const files = new Map(names.slice(4).map((name) => [`wiki/${name}.md`, start ?? ""]));
				const vault = await newWiki(Object.fromEntries(files));

				for (const [name, text] of steps) {
					const path = `wiki/${name}.md`;

					await vault.issues();
					files.set(path, text ?? "");
					vault.disk.write(path, text ?? "");
				}

				const fresh = openVault({
					...Object.fromEntries(files),
					"Sparks.md": vault.disk.text("Sparks.md"),
				});

				expect(await vault.issues("duplicate-pages")).toEqual(
					await fresh.issues("duplicate-pages"),
				);
			},
		),
		propertyRuns(15),
	);
}, 120_000);
