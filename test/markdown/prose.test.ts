import { expect, it } from "vitest";
import { measureProse } from "../../src/markdown/prose";

it.each([
	["", 0],
	["TBD...", 1],
	["One thing. Another!\nA third, which\nwraps? Last", 4],
	["今日は晴れです。明日は雨です。本を読みます。楽しいです。", 4],
	["यह पहला वाक्य है। यह दूसरा है। यह तीसरा है। यह चौथा है।", 4],
	["วันนี้อากาศดีมากเลยครับ พรุ่งนี้ฝนน่าจะตกหนัก ฉันจะอยู่บ้านอ่านหนังสือ", 3],
	["Dr. J. Smith uses v1.2.3, e.g. on node.js at https://example.com/a.b?c today.", 1],
	["It is new.[^1] It works.[^2] It is small.", 3],
	["He said no. Use plan B, or ask the wiki's users. Done.", 3],
	["- one\n- [ ] two\n1. three\n-\n- [ ]", 3],
	["| a | b |\n|---|---|\n| c | d |", 2],
	["```\na. b. c.\n\n# d\n```\n$$\nx\n$$", 2],
	["---\ntitle: A. B. C.\n---\n# One. Two.\nTitle\n===\n<!-- a.\n\nb. -->\n%% c. d. %%\n\n***", 0],
	["Write `%%` to open. It hides text. Close with `%%`.", 3],
	["> [!note]\n> One. Two.", 2],
])("finds in %j %i statements", (text, statements) => {
	expect(measureProse(text).statements).toBe(statements);
});

it.each([
	["# Title\nIt's a [well-known](https://example.com/a/b) fact <!-- or not --> — really.", 5],
	["数据库检索系统", 4],
	["用 Python 写", 3],
	["यह पहला वाक्य है।", 4],
	["วันนี้อากาศดีมาก", 4],
])("finds in %j %i words", (text, words) => {
	expect(measureProse(text).words).toBe(words);
});

it("counts a pasted image as no prose", () => {
	expect(measureProse(`![](data:image/png;base64,${"A/b+".repeat(3e6)})`)).toEqual({
		statements: 0,
		words: 0,
	});
});
