import { describe, expect, test } from "vitest";
import { findQuotations } from "../../../src/markdown/quotations/find";

const all = (body: string) => findQuotations(`Opening words.\n\n${body}`).quotations;
const firm = (body: string) => all(body).flatMap(({ text, firm }) => (firm ? [text] : []));

const WORDS = "the tide will not wait";

describe("a quotation", () => {
	test.each([
		`She said "${WORDS}".`,
		`She said “${WORDS}”.`,
		`She said '${WORDS}' and the dogs' ears rose.`,
		`She wrote: ‘${WORDS}’.`,
		`According to the keeper of the light, it is so that "${WORDS}".`,
		`Sie sagte: „${WORDS}“.`,
		`Sie sagte: »${WORDS}«.`,
		`Она писала: «${WORDS}».`,
		`她写道：“${WORDS}”。`,
		`彼女は「${WORDS}」と述べた。`,
		`"${WORDS}" she said.`,
		`On a 5" screen, "${WORDS}"[^1].`,
		`| Ada | "${WORDS}" ([[raw/talk]]) |\n|-|-|\n| Ada | "${WORDS}" ([[raw/talk]]) |`,
		`> [!note]\n> She said "${WORDS}".`,
		`> ${WORDS}`,
		`- item\n  > ${WORDS}`,
		`> *"${WORDS}"* — Ada, "On tides and other matters"`,
		`> **Ada:** "${WORDS}"`,
		`> Ada: ${WORDS} — [[raw/talk]]`,
		`> ${WORDS} — [[raw/talk]]`,
		`> ${WORDS} (source: raw/talk.md)`,
		`> ${WORDS}\n> — Ada`,
		`> ${WORDS}\n>\n> Source: raw/talk.md`,
		`> [!quote] Ada\n> ${WORDS}`,
		`> [!quote] ${WORDS}`,
	])("is found in %j", (body) => {
		expect(firm(body)).toEqual([WORDS]);
	});

	test("keeps the marks inside it, and its line", () => {
		const note =
			'---\r\na: "one two three four"\r\n---\r\n\r\nText.\r\nHe said "we call it "the pit" down here".';

		expect(findQuotations(note).quotations).toMatchObject([
			{ text: 'we call it "the pit" down here', line: 6 },
		]);
	});

	test("is each paragraph or marked line of a block quote", () => {
		expect(firm(`> ${WORDS}\n>\n> and nor will the train today`)).toHaveLength(2);
		expect(firm('> "One for all"\n> "All for one"')).toEqual(["One for all", "All for one"]);
	});
});

test.each([
	'A so-called "smart" contract.',
	'It solves the "last mile delivery" problem.',
	'The report describes a "last mile delivery problem".',
	'It is "more or less done"[^what-she-said].',
	'The point is to ask "What would the customers want us to do first?"',
	'See "Attention Is All You Need"[^1].',
	'In the essay "why the tide will not wait for us"[^1].',
	"В статье «[Почему прилив никого не ждёт](https://a.org/x)» сказано.",
	'Ask it something, e.g. "What will the weather be like in Paris tomorrow?"',
	'Run `echo "She said that the tide will not wait for us"` now.',
	'```\nShe said "the tide will not wait"\n> and so on and so on\n```',
	'{"text": "The tide will not wait for any of us today."}',
	'summary: "The tide will not wait for any of us today."',
	'<img alt="The tide will not wait for any of us today.">',
	'%% She said "the tide will not wait" %% and <!-- he said "nor will the train" -->',
	'## She said "the tide will not wait"',
	'[^1]: Ada Byron. "On the waiting of tides in northern seas". 1843.',
	"It's the dogs' dinner, and they're in the '90s style.",
	"这揭示了“评估精度与每轮成本之间的权衡”。",
	"> [!warning] Careful\n> The tide will not wait for any of us.",
	"> **Note:** this page is still a draft.",
	"> TODO: find out when the tide comes in.",
	"> See [[Tides]] for more on all of this.",
	"> speed = distance over the time taken",
])("nothing is firmly quoted in %j", (body) => {
	expect(firm(body)).toEqual([]);
});

test("a block quote at the head of a page is its summary", () => {
	expect(findQuotations(`# Tides\n\n> ${WORDS}`).quotations).toMatchObject([{ firm: false }]);
});

test("citations are told apart by how near they stand", () => {
	const [quotation] = all(
		`First [[a]]. In [[b]] she said "${WORDS}."[^c] Then [[d]].\n\nMore.\n\nSource: [[e]]\n\n# Next\n\nSource: [[f]]`,
	);

	const named = (texts) => texts.join(" ").match(/(?<=\[[[^])\w/g);

	expect(named(quotation.at)).toEqual(["c"]);
	expect(named(quotation.beside)).toEqual(["b", "c"]);
	expect(named(quotation.nearby)).toEqual(["a", "b", "c", "d", "e"]);
});

test("footnotes are given by label", () => {
	const { footnotes } = findQuotations(`> ${WORDS}[^A]\n\n[^A]: [[talk]], p. 3\n[^b]: Other`);

	expect([...footnotes.keys()]).toEqual(["a", "b"]);
	expect(footnotes.get("a")).toContain("[[talk]]");
});
