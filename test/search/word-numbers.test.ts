import { expect, test } from "vitest";
import { WordNumbers } from "../../src/search/word-numbers";

test("finds each word by its place in a text, however the table has grown, and no other", () => {
	const counted = Array.from({ length: 5_000 }, (_, number) => number.toString(36));
	const words = ["", "知识", "𠮷", "é".repeat(9_000), ...counted];
	const numbers = new WordNumbers();
	const find = (word: string) => numbers.get(`<${word}>`, 1, 1 + word.length);

	for (const word of words) {
		expect(find(word)).toBeUndefined();
		numbers.add(word);
	}

	expect(words.map(find)).toEqual([...words.keys()]);
	expect(words.map((word) => find(`${word}-`)).filter((each) => each !== undefined)).toEqual([]);
});
