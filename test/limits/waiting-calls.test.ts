import { expect, test } from "vitest";
import { toFailure } from "../../src/vault/errors";
import { newWiki } from "../support/test-vault";

test("1,000 calls may wait, the next is refused, and later ones run", async () => {
	const { call } = await newWiki();
	const read = () => call("read", { path: "inbox.md" }).catch(toFailure);
	const answers = await Promise.all(Array.from({ length: 1_001 }, read));

	expect(answers.map(({ code }) => code)).toEqual([...Array(1_000).fill(undefined), "too_large"]);
	expect((await read()).path).toBe("inbox.md");
});
