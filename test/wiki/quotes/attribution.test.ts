import { describe, expect, it } from "vitest";
import { newWiki, page } from "../../support/test-vault";

const TRUE = "revenue rose 5% on strong demand";
const FALSE = "revenue rose 50% on strong demand";

const FILES = {
	"raw/report.md": `---\nurl: https://example.org/q3\n---\nIn the third quarter ${TRUE}, and the board was glad.`,
	"raw/other notes.md": "The tide will not wait for any of us.",
	"raw/data.json": JSON.stringify({
		text: "Die Steuer ist\nnicht fällig, wenn sie „erlassen“ wird.",
	}),
	"raw/book/one.md":
		"---\nurl: long-book/one\n---\nThe first chapter is about the sea and the sky.",
	"raw/book/index.md": "---\nurl: /long-book/\n---\nContents of the book.",
	"raw/about.md": "---\nurl: about\n---\nThis is all that there is to say.",
	"raw/talk.mp3": new Uint8Array([0, 0, 1, 2, 0, 0, 3]),
	"Diary.md": "I think that revenue rose 7% on strong demand.",
	"wiki/summaries/Q3.md": page("Q3", "Sales were a good deal better than was feared.", {
		type: "summary",
		sources: "[raw/report.md]",
	}),
	"wiki/summaries/source-report.md": page("R", "", { type: "summary", sources: null }),
	"wiki/concepts/Ada.md": page("Ada", "She is known for her work on engines.", { sources: null }),
};

/** What the write says of the page's one quotation. */
async function verdictOn(body: string, sources = "[raw/other notes.md]", more = {}) {
	const vault = await newWiki(FILES);
	const content = page("New", body, { sources, ...more });

	await vault.call("scan");

	const result = await vault.call("write", { path: "wiki/New.md", content });
	const [flagged] = result.unverified_quotes;

	expect(await vault.issues("unverified-quotes")).toHaveLength(flagged ? 1 : 0);

	return flagged ?? result.unchecked_quotes?.[0];
}

describe.each([
	['She said "@" ([[report]]).'],
	['She said "@" [Q3](../raw/report.md).'],
	['She said "@" (source: raw/report.md).'],
	['She said "@" (report.md, p. 3).'],
	['She said "@" (https://www.example.org/q3/?utm_source=x).'],
	['According to `raw/report.md`, "@".'],
	['She said "@".[^1]\n\n[^1]: [[report]], p. 3'],
	['She said "@".^[raw/report.md]'],
	['She said "@".[^1]\n\n[^1]: [[Q3]]'],
	['She said "@".[^1]\n\n[^1]: [[source-report]]'],
	['It grew.[^1]\n\n[^1]: [[report]]: "@"'],
	['In [[Q3]], [[Ada]] says "@".'],
	['She said "@". More follows.\n\nAnd more.\n\n**Source:** report'],
	["> @\n> — [[report#Results]]"],
	["As [[report]] puts it:\n\n> @"],
	["> [!quote] [[report]]\n> @"],
	['She said "@".', "[raw/report.md, raw/other notes.md]"],
	['She said "@".', '["[[Q3]]"]'],
	['She said "@" at [Acme](https://acme.example/).', "[raw/report.md]"],
	['She said "@".', "[https://example.org/q3]"],
	['She said "@". Listen: ![[talk.mp3]]', "[report.md]"],
	['She said "@".\n\nSee [[Q3]].', null],
	["> @", "[raw/report.md]"],
])("%j with the sources %s", (body, sources) => {
	it("is held against the report", async () => {
		expect(await verdictOn(body.replace("@", TRUE), sources)).toBeUndefined();

		expect(await verdictOn(body.replace("@", FALSE), sources)).toEqual({
			quote: FALSE,
			line: expect.any(Number),
			source: "raw/report.md",
			nearest: TRUE,
		});
	});
});

describe("a quotation", () => {
	it("of two words is flagged when only its number is wrong", async () => {
		expect(await verdictOn('Sales "rose 50%" then.', "[raw/report.md]")).toMatchObject({
			quote: "rose 50%",
			nearest: "rose 5%",
		});
	});

	it("that is not presented as one is flagged when it is one word from its source", async () => {
		expect(await verdictOn('Hence "the tide will wait for any".')).toMatchObject({
			nearest: "The tide will not wait for any",
		});
	});

	it("that is invented is flagged with no nearest words", async () => {
		expect(await verdictOn("> Pigs shall fly south before winter comes.")).toEqual({
			quote: "Pigs shall fly south before winter comes.",
			line: 12,
			source: "raw/other notes.md",
		});
	});

	it("may be from any of the page's sources, unless it is plainly attributed", async () => {
		const sources = "[raw/report.md, raw/other notes.md]";

		expect(await verdictOn(`See [[other notes]]. She said "${TRUE}".`, sources)).toBeUndefined();

		expect(await verdictOn(`She said "${TRUE}" ([[other notes]]).`, sources)).toMatchObject({
			source: "raw/other notes.md",
			found_in: "raw/report.md",
		});
	});

	it.each([
		["Es heißt: „nicht fällig, wenn sie ‚erlassen‘ wird“.", "[raw/data.json]"],
		['It says "about the sea and the sky".', "[raw/book]"],
		['It says "about the sea and the sky".', "[https://any.org/long-book]"],
		['It says "all that there is to say".', "[https://any.org/about]"],
		['It says "known for her work on engines".', '["[[Ada]]"]'],
		["> **Revenue** rose on demand, and the board was glad.", "[raw/report.md]"],
		['It is a "last mile delivery" problem.', "[raw/report.md]"],
	])("raises nothing in %j with %s", async (body, sources) => {
		expect(await verdictOn(body, sources)).toBeUndefined();
	});

	it.each([
		[`She said "${FALSE}".`, null, "cites no source"],
		[`She said "${TRUE}" (https://else.org/a).`, "[raw/report.md]", "not in the vault"],
		[`She said "${FALSE}".`, "[raw/report.md, https://else.org/a]", "not in the vault"],
		[`She said "${FALSE}".`, "[raw/report.md, an interview]", "not in the vault"],
		[`She said "${FALSE}".`, "[https://any.org/about]", "not in the vault"],
		[`She said "${FALSE}".[^1]\n\n[^1]: Byron, 1843.`, "[raw/report.md]", "not in the vault"],
		[`She said "${FALSE}" ([[raw/gone]]).`, "[raw/report.md]", "not in the vault"],
		[`She said "${FALSE}".`, "[raw/report.md, raw/talk.mp3]", "cannot be read"],
		[`She said "${TRUE}" ([[talk.mp3]]).`, "[raw/report.md]", "cannot be read"],
		["Она сказала: «выручка выросла на 5% за квартал».", "[raw/report.md]", "another language"],
		['It says "the tax is not due if it is waived".', "[raw/data.json]", "another language"],
		['It says "a good deal better than was feared" ([[Q3]]).', null, "another page"],
	])("is unchecked in %j with %s", async (body, sources, reason) => {
		expect((await verdictOn(body, sources)).reason).toContain(reason);
	});

	it("never brings out a private note's words", async () => {
		for (const words of [FALSE, "revenue rose 7% on strong demand"]) {
			expect(await verdictOn(`I wrote "${words}" ([[Diary]]).`)).toEqual({
				quote: words,
				line: 12,
				source: "Diary.md",
				reason: "its source is not one that agents may read",
			});
		}
	});

	it("is left alone on a page that turns the check off", async () => {
		const off = { lint_off: "[unverified-quotes]" };

		expect(await verdictOn(`> ${FALSE}`, "[raw/report.md]", off)).toBeUndefined();
	});
});
