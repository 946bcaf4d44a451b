import { describe, expect, test } from "vitest";
import { areForeign, languagesOf } from "../../../src/markdown/quotations/language";
import { locateQuotation } from "../../../src/markdown/quotations/match";
import { nearestPassage } from "../../../src/markdown/quotations/nearest";
import { joinPages, QuotedText } from "../../../src/markdown/quotations/quoted-text";

const isIn = (quotation: string, source: string, format?) =>
	locateQuotation(quotation, new QuotedText(source, format)) !== undefined;

test("a quotation of hundreds of like parts is followed to its last word", () => {
	const list = "- [ ] again\n".repeat(500);

	expect(isIn(`${list}and stop`, `${list}and stop`)).toBe(true);
	expect(isIn(`${list}and stop`, `${list}and go on`)).toBe(false);
});

describe("a quotation is found", () => {
	test.each([
		["white space", "sales  rose\nby 5 %", "Then sales rose\u00a0by\r\n5% in May."],
		["hyphenation", "an example of well-known work", "an exam-\nple of well-\nknown work"],
		["emphasis", "it **must** be _so_", "It must *be* ==so== indeed"],
		["links", "the [[Pier|old pier]] fell down", "the old [pier](https://a.org/x_(y)) fell down"],
		["footnotes", "it fell. It rose[^a] again", "it fell.[12] It rose[^3] again"],
		["HTML", "fish & chips aren't cheap", "<p>fish &amp; <b>chips</b> aren&#39;t cheap</p>"],
		["quote marks", "he said 'no' and didn't", "he said “no” and didn’t"],
		["dashes", "war - and peace, 1914-18", "war—and peace, 1914–18"],
		["the first letter", "Sales rose", "and sales rose"],
		["closing punctuation", "sales rose by 5.", "sales rose by 5, and fell"],
		["a stop after a number", "it was 1999", "it was 1999. 20 came"],
		[
			"an ellipsis",
			"… sales rose ... In May [...] fell…",
			"So sales rose a lot in May, then fell.",
		],
		["a number alone", "sales rose … 5%", "sales rose by fully 5% then"],
		["insertions", "[T]he firm [Acme] walk[ed] out [sic]", "so the firm walks out"],
		["an inserted number", "in [2019] they agreed", "in that year they agreed"],
		["a replacement", "and [the board] agreed", "and they agreed"],
		["ligatures", "the first flight", "the ﬁrst ﬂight"],
		["composition", "cafe\u0301 au lait", "un café au lait"],
		["a block quote", "one thing and another", "> one thing\n> and another"],
		["a list", "these: apples, pears", "these:\n1. apples,\n- pears"],
		["sentence numbers", "Sie gilt. (2) Er zahlt", "1\nSie gilt.\n(2)\n1\nEr zahlt nie."],
		["subtitles", "we shall go home", "we shall\n\n2\n00:00:01,000 --> 00:00:02,000\ngo home"],
		["Chinese", "模型在 3 个任务上,表现更好", "该模型在3个任务上，\n表现更好。"],
		["a negative number", "-5% in May", "it was −5% in May"],
		["copied escapes", 'gr\\u00fcn \\"und\\"\\nblau', 'grün "und" blau'],
		["a formula", "a slope $m_h = 2^{-8/h}$ for each", "a slope mh = 2−8/h for each"],
	])("despite %s", (_name, quotation, source) => {
		expect(isIn(quotation, source)).toBe(true);
	});

	test("in the strings of JSON and JSON Lines", () => {
		expect(isIn('grün "und" blau', '{"a": "gr\\u00fcn \\"und\\"\\nblau"}', "json")).toBe(true);
		expect(isIn("we go home", '{"t":1,"s":"we go"}\n{"t":2,"s":"home"}', "json")).toBe(true);
	});

	test("in a PDF, across a running head and whichever way a hyphen was mended", () => {
		const pages = ["Tides 1\nIt is a", "Tides 2\nwellknown fact", "Tides 3\nThe end"];

		expect(isIn("is a well-known fact", joinPages(pages), "pdf")).toBe(true);
		expect(isIn("they re-sign today", "they resign today")).toBe(false);
	});
});

test.each([
	["sales rose 50%", "sales rose 5%"],
	["sales rose 5", "sales rose 50%"],
	["sales rose 5", "sales rose 5.5%"],
	["sales rose 5", "sales rose 5 000"],
	["sales rose 5", "sales rose 5k"],
	["sales rose 5%", "sales rose 5 points"],
	["5% of sales", "15% of sales"],
	["5% of sales", "0.5% of sales"],
	["5% of sales", "at -5% of sales"],
	["$5 a day", "€5 a day"],
	["it was 102 wide", "it was 10² wide"],
	["sales rose … 50%", "sales rose by 5% then"],
	["as shown [14] before", "as shown [13] before"],
	["it is safe", "it is not safe"],
	["it is … safe", "it is not safe"],
	["we can", "we can't go"],
	["safe to eat", "unsafe to eat"],
	["profit making firm", "a non-profit making firm"],
	["it is harm", "it is harmless"],
	["they were here", "they we're here"],
	["it is now here", "it is nowhere"],
	["help us now", "help US now"],
	["let's eat, Grandma", "let's eat Grandma"],
	["fell … sales rose", "sales rose and fell"],
	["sales rose … and fell", `sales rose ${"slowly ".repeat(1_000)} and fell`],
	["sales [x] fell", `sales ${"slowly ".repeat(30)} fell`],
	["a slope $m = 3$ for each", "a slope $m = 2$ for each"],
	["可能成功", "这不可能成功"],
	["增长了五", "增长了五十倍"],
	["…", "anything"],
])("%j is not in %j", (quotation, source) => {
	expect(isIn(quotation, source)).toBe(false);
});

test("a later place serves when the first is too far from the next part", () => {
	const source = `sales rose ${"slowly ".repeat(1_000)} sales rose a bit and fell`;

	expect(isIn("sales rose … and fell", source)).toBe(true);
});

describe("the nearest words", () => {
	const source = new QuotedText(
		"The year began badly. In the third quarter **revenue** rose 5% on strong demand, and the board was not pleased. 模型在三个任务上表现更好。",
	);

	test.each([
		["revenue rose 50% on strong demand", "revenue rose 5% on strong demand"],
		["rose 50%", "rose 5%"],
		["the board was pleased", "the board was not pleased"],
		["profit rose 5% on strong sales", "revenue rose 5% on strong demand"],
		["模型在五个任务上表现更好", "模型在三个任务上表现更好"],
	])("to %j are %j", (quotation, nearest) => {
		expect(nearestPassage(quotation, source).text).toBe(nearest);
	});

	test("are none when no word is shared", () => {
		expect(nearestPassage("pigs might fly", source)).toBeUndefined();
	});
});

test.each([
	["We keep the keys", "Мы храним ключи у себя, и это не обсуждается", true],
	["The tax is due in May", "Die Steuer ist im Mai fällig und wird nicht erlassen", true],
	["Muon 是一种 optimizer 方法", "Muon is an optimizer for the hidden layers", true],
	["これは新しい方法です", "这是一种新的方法", true],
	["The tax is due in May", "Nothing of the kind was said to them", false],
	["Pigs fly south", "Nothing of the kind was said to them", false],
	["Ключи у нас", "Мы храним Bitcoin у себя", false],
])("%j may be translated from %j: %s", (quotation, source, expected) => {
	expect(areForeign(languagesOf(quotation), languagesOf(source))).toBe(expected);
});
