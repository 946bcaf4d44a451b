import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Hyphens } from "../../../src/wiki/pdf/hyphens";
import { textOfPage } from "../../../src/wiki/pdf/paragraphs";
import { propertyRuns } from "../../support/property-runs";

/** In type of 10 points whose letters are all as wide as each other, on a line counted from the top. */
function run(str, line, x = 0, { size = 10, dir = "ltr", letter = size * 0.6 } = {}) {
	const transform = [size, 0, 0, size, x, 700 - 12 * line];

	return { str, dir, transform, width: str.length * letter, height: size };
}

const lines = (...texts) => texts.map((text, line) => run(text, line));

function textOf(runs, elsewhere = "") {
	const hyphens = new Hyphens();
	const page = textOfPage(runs);

	hyphens.learn(`${page} ${elsewhere}`);

	return hyphens.mend(page);
}

describe("paragraphs", () => {
	it("are rejoined, and parted by space, by an indent or by the size of type", () => {
		const page = [
			run("Otters", -1.5, 0, { size: 16 }),
			...lines("They live beside rivers and", "they hunt for fish at dusk."),
			run("Their fur is the densest", 2, 18),
			run("of all.", 3),
			run("So much for otters.", 5),
		];

		expect(textOf(page).split("\n\n")).toEqual([
			"Otters",
			"They live beside rivers and they hunt for fish at dusk.",
			"Their fur is the densest of all.",
			"So much for otters.",
		]);
	});

	it.each([
		["a list", ["1. Warm the water a little", "2. Stir in all of the rye", "• Then wait"]],
		["code", ["if (x) {", "return somethingRatherLong(x);", "}", "else", "stop();"]],
	])("keep the lines of %s", (_, texts) => {
		expect(textOf(lines(...texts))).toBe(texts.join("\n"));
	});

	it("give a table of contents tabs for its dots", () => {
		expect(textOf(lines("Rye . . . . . . . . . . 2", "Spelt...................14"))).toBe(
			"Rye\t2\nSpelt\t14",
		);
	});

	it.each([
		["exam-", "ple", "", "example"],
		["well-", "known", "a well-known", "well-known"],
		["long-", "term", "a long, long term", "long-term"],
		["data-", "base", "the data in the base of a database", "database"],
		["Anglo-", "Saxon", "", "Anglo-Saxon"],
		["soft\u00ad", "ware", "", "software"],
	])("mend %s %s", (first, second, elsewhere, word) => {
		const start = "This line ends with the word";

		expect(textOf(lines(`${start} ${first}`, second), elsewhere)).toBe(`${start} ${word}`);
	});
});

describe("a line", () => {
	it("has a space only where the page has one", () => {
		const runs = [
			run("Ot", 0),
			run("ter", 0, 12),
			run("2", -0.3, 30, { size: 7 }),
			run("x", 0, 38),
		];

		expect(textOf(runs)).toBe("Otter2 x");
	});

	it("spells out ligatures and loose accents, and gives overprinted text once", () => {
		expect(textOf([run("eﬃcient G¨odel x²", 0), run("eﬃcient G¨odel x²", 0, 0.3)])).toBe(
			"efficient Gödel x²",
		);
	});

	it("is read from the right in Hebrew, whichever word was drawn first", () => {
		const runs = [run("עולם", 0, 0, { dir: "rtl" }), run("שלום", 0, 30, { dir: "rtl" })];

		expect(textOf(runs)).toBe("שלום עולם");
	});

	it("is followed up a page that is turned on its side", () => {
		const turned = (str, x, y) => ({ ...run(str, 0), transform: [0, 10, -10, 0, x, y] });

		expect(textOf([turned("One", 50, 0), turned("two", 50, 24), turned("Three", 62, 0)])).toBe(
			"One two\nThree",
		);
	});
});

describe("CJK", () => {
	const wide = (text, line) => run(text, line, 0, { letter: 10 });

	it("gains no spaces in Chinese, and keeps them in Korean", () => {
		expect(textOf([wide("水獭生活在河边并在黄昏时捕", 0), wide("\u2fa6\u2ee5。", 1)])).toBe(
			"水獭生活在河边并在黄昏时捕金鱼。",
		);
		expect(textOf([wide("目 录 一", 0)])).toBe("目录一");
		expect(textOf([wide("수달은 강가에 살면서 저녁에", 0), wide("사냥한다", 1)])).toContain(
			"저녁에 사냥",
		);
	});

	it("may be set more loosely than the rest of its page", () => {
		const page = [
			...lines("a", "b", "c"),
			wide("水獭生活在河边并在黄昏时捕", 4),
			wide("鱼。", 5.5),
		];

		expect(textOf(page)).toBe("a\nb\nc\n\n水獭生活在河边并在黄昏时捕鱼。");
	});

	it("is read down each line when it is vertical", () => {
		const down = (str, x, y) => ({
			...run(str, 0),
			dir: "ttb",
			transform: [10, 0, 0, 10, x, y],
			width: 10,
			height: str.length * 10,
		});

		expect(textOf([..."水の音︒"].map(wide))).toBe("水の音。");
		expect(textOf([down("古池", 99, 700), down("や", 99, 680), down("蛙", 84, 700)])).toBe(
			"古池や\n蛙",
		);
	});
});

describe("two columns", () => {
	const LEFT = [
		"Otters live beside rivers",
		"and hunt there for fishes",
		"until the light goes, and",
	];
	const RIGHT = [
		"then they sleep in a holt",
		"under the roots of an old",
		"tree, until the next day.",
	];
	const title = run("A title that runs over both of the columns", -3);
	const left = LEFT.map((text, line) => run(text, line));
	const right = RIGHT.map((text, line) => run(text, line, 165));

	it.each([
		["one after the other", [...left, ...right]],
		["straight across", left.flatMap((each, line) => [each, right[line]])],
	])("are read in order when drawn %s", (_, runs) => {
		expect(textOf([title, ...runs])).toBe(`${title.str}\n\n${[...LEFT, ...RIGHT].join(" ")}`);
	});

	it("are not seen in a table", () => {
		const rows = ["Rye", "Spelt", "Oats"].flatMap((name, line) => [
			run(name, line),
			run(RIGHT[line], line, 165),
		]);

		expect(textOf(rows).split("\n")[1]).toBe(`Spelt\t${RIGHT[1]}`);
	});
});

it("loses no word, wherever the page puts it", () => {
	const place = fc.record({
		line: fc.integer({ min: 0, max: 8 }),
		x: fc.constantFrom(0, 18, 165, 330, NaN),
		size: fc.constantFrom(10, 10, 10, 7, 0),
		dir: fc.constantFrom("ltr", "ltr", "rtl", "ttb"),
	});

	const keepsWords = (places) => {
		const runs = places.map(({ line, x, ...type }, n) =>
			run(`a line with the number ${n}.`, line, x, type),
		);
		const numbers = (textOf(runs).match(/\d+/g) ?? []).map(Number);

		expect(numbers.sort((a, b) => a - b)).toEqual([...places.keys()]);
	};

	fc.assert(
		fc.property(fc.array(place, { maxLength: 40, size: "max" }), keepsWords),
		propertyRuns(200),
	);
});
