import { describe, expect, it } from "vitest";
import { passageOf, withPassage } from "../../../src/markdown/captures/passage";

describe("a capture as a passage", () => {
	it.each([
		["Plain.", "Plain. (C)"],
		["> Said.\n> — Ann", "> Said.\n> — Ann\n\n(C)"],
		["- a\n- b", "- a\n- b\n\n(C)"],
		["Marked ^id", "Marked ^id\n\n(C)"],
		["# Title\nText\n\nOld\n===", "**Title**\nText\n\n**Old** (C)"],
		["```sh\n# comment", "```sh\n# comment\n```\n\n(C)"],
		["---\nurl: x\n---\nClipped.", "Clipped. (C)"],
	])("%j", (capture, passage) => {
		expect(passageOf(capture, "C")).toBe(passage);
	});
});

describe("a passage in a page", () => {
	it.each([
		["# T\n\nText.\n", "# T\n\nText.\n\nNew.\n"],
		["Text.\r\n", "Text.\r\n\r\nNew.\r\n"],
		["Text.\n\n## See also\n\n- [[A]]\n", "Text.\n\nNew.\n\n## See also\n\n- [[A]]\n"],
		["Text.[^1]\n\n## 引用\n\n[^1]: Ho\n", "Text.[^1]\n\nNew.\n\n## 引用\n\n[^1]: Ho\n"],
		["## Life\n\nText.\n", "## Life\n\nText.\n\n## Notes\n\nNew.\n"],
		["## Notes\n\nOld.\n\n## Life\n\nText.\n", "## Notes\n\nOld.\n\nNew.\n\n## Life\n\nText.\n"],
		[
			"## Leben\n\nText.\n\n## Quellen\n\n- https://a.de\n\n## Siehe auch\n- [A](a.md)\n",
			"## Leben\n\nText.\n\n## Notes\n\nNew.\n\n## Quellen\n\n- https://a.de\n\n## Siehe auch\n- [A](a.md)\n",
		],
	])("%j", (page, expected) => {
		expect(withPassage(page, "New.")).toBe(expected);
	});
});
