import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts } from "../../src/changes/merge";

test.each([
	["edits far apart", "a\nb\nX\n", "mine\nb\nX\n", "a\nb\n", "mine\nb\n"],
	[
		"lines added on both sides of the change",
		"a\nX\nb\n",
		"a\nY\nX\nZ\nb\n",
		"a\nb\n",
		"a\nY\nZ\nb\n",
	],
	[
		"a line added to a page that was overwritten",
		"Bad\n",
		"Bad\nMine\n",
		"Good\nold\n",
		"Good\nold\nMine\n",
	],
	[
		"two edits to one paragraph",
		"It is red and it is big.",
		"It is red and it is huge.",
		"It is blue and it is big.",
		"It is blue and it is huge.",
	],
	["line endings that an editor changed", "a\r\nX\r\n", "a\nX\nMine\n", "a\r\n", "a\nMine\n"],
	[
		"words that name an object's members",
		"constructor\nX\n",
		"constructor\nX\n__proto__\n",
		"toString\n",
		"toString\n__proto__\n",
	],
	["cut lines that were put back by hand", "a\n", "a\nX\nMine\n", "a\nX\n", "a\nX\nMine\n"],
	["the same word changed twice", "It is red.", "It is green.", "It is blue.", undefined],
	["an edit inside what is taken out", "a\nX is so.\n", "a\nX is not so.\n", "a\n", undefined],
])("%s", (_, base, ours, theirs, merged) => {
	expect(mergeTexts(base, ours, theirs)).toBe(merged);
});

test("a word that was added since is never lost", () => {
	const words = fc.array(fc.constantFrom("a ", "b ", "c\n", "\n"), { maxLength: 14 });

	fc.assert(
		fc.property(words, words, fc.nat(14), fc.nat(2), (base, theirs, at, cut) => {
			const ours = [...base.slice(0, at), "MINE ", ...base.slice(at + cut)].join("");

			expect(mergeTexts(base.join(""), ours, theirs.join("")) ?? ours).toContain("MINE");
		}),
		{ numRuns: 2_000, seed: 1 },
	);
});
