import { expect, it } from "vitest";
import { commonEnds } from "../../src/markdown/common-ends";

it.each([
	[["abXcd", "abYYcd"], 2, 2],
	[["aa", "aaa"], 2, 0],
	[["", "a"], 0, 0],
	[["abc", "abc", "Xbc"], 0, 2],
])("counts the common ends of %j, and no item twice", ([first, ...others], head, tail) => {
	expect(commonEnds(first, ...others)).toEqual({ head, tail });
});
