import { expect, it } from "vitest";
import { findLabelled, findTasks, hintsOf } from "../../../src/markdown/captures/hints";

const none = { has_quote: false, has_book: false, has_to_read: false };

it.each([
	["- book: X", { has_book: true }],
	["**Book:** X", { has_book: true }],
	["To-Read: X", { has_to_read: true }],
	["+ [ ] x", { tasks: ["x"] }],
	["1. [ ] x\n\t* [ ] y\ntodo: z", { tasks: ["x", "y", "z"] }],
	["“Less is more” — Bob", { has_quote: true }],
	["> Less is more", { has_quote: true }],
	["- [ ] read https://go.dev", { tasks: ["read https://go.dev"], bookmarks: ["https://go.dev"] }],
	["[Go](https://go.dev) and https://go.dev.", { bookmarks: ["https://go.dev"] }],
	["![](https://example.com/i)", {}],
	["- [x] done\n- [ ]\nbook:\nnotebook: X\nbook a table", {}],
	["```\n- [ ] x\nbook: X\n> y\nhttps://go.dev\n```", {}],
])("gives the hints of %j", (content, hints) => {
	expect(hintsOf(content)).toStrictEqual({ ...none, ...hints });
});

it("finds each item with its line", () => {
	const text = "book: Dune\r\n\r\n- to-read: Emma \r\n- [ ] Pay rent";

	expect(findLabelled(text)).toEqual([
		{ label: "book", text: "Dune", line: 1 },
		{ label: "toread", text: "Emma", line: 3 },
	]);
	expect(findTasks(text)).toEqual([{ text: "Pay rent", line: 4 }]);
});
