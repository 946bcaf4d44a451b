import { describe, expect, it } from "vitest";
import { bookOf } from "../../../src/wiki/collections/titles";
import { page } from "../../support/test-vault";
import { archiveOf, DAY, entry, project, regenerated } from "./vault";

const captured = (...texts: string[]) => regenerated({ [DAY]: archiveOf(...texts) });

describe("Quotes", () => {
	it("lists captures and the quotes folder in order of path, each quote once", async () => {
		const { list } = await regenerated({
			[DAY]: archiveOf("> One\n>\n> two\n> — Bob, Book"),
			"raw/quotes/old/Sayings.md": "---\ntags: [a]\n---\n> Three\n\n“Four” — Ann\n\n> three\n",
			"raw/web/Article.md": "> Not in the folder\n",
		});

		expect(list("Quotes")).toBe(`3 quotes captured.

> One
>
> two
— Bob, Book _(via ${entry(1)})_

> Three
— (no attribution) _(via [[raw/quotes/old/Sayings|Sayings]])_

> Four
— Ann _(via [[raw/quotes/old/Sayings|Sayings]])_`);
	});

	it.each([
		["CRLF and a byte order mark", "\ufeff> One\r\n— Bob\r\n"],
		["CR endings", "# Sayings\r\r> One\r— Bob\r"],
		["a stray NUL", "# Some sayings that were exported\n\n> One\0\n— Bob\n"],
	])("reads a file with %s", async (_, text) => {
		const { list } = await regenerated({ "raw/quotes/q.md": text });

		expect(list("Quotes")).toBe("1 quotes captured.\n\n> One\n— Bob _(via [[raw/quotes/q|q]])_");
	});

	it("takes no callout for a quote, and no list for an attribution", async () => {
		const { list } = await captured("> [!note] Mind\n> the gap", "> Words\n- milk\n- eggs");

		expect(list("Quotes")).toBe(
			`1 quotes captured.\n\n> Words\n— (no attribution) _(via ${entry(2)})_`,
		);
	});
});

describe("Bookmarks", () => {
	it.each([
		["[Go](https://go.dev) great", "[Go](https://go.dev) — great"],
		["https://a.org/Go_(game)", "[https://a.org/Go\\_(game)](https://a.org/Go_(game))"],
		["见https://a.org/中文。然后", "[https://a.org/中文](https://a.org/中文) — 见。然后"],
		["- [ ] Docs: <https://a.org>", "[https://a.org](https://a.org) — Docs"],
		["I read [this](https://a.org) twice.", "[this](https://a.org) — I read this twice."],
		["Good (https://a.org).", "[https://a.org](https://a.org) — Good."],
		["See [![logo](https://a.org/l.png)](https://a.org)", "[https://a.org](https://a.org) — See"],
		["[x](<https://a.org/a b(>)", "[x](https://a.org/a%20b%28)"],
	])("reads %s", async (text, line) => {
		const { list } = await captured(text);

		expect(list("Bookmarks")).toBe(
			`1 bookmarks across 1 source file(s).\n\n## 2026-12-01\n\n- ${line} _(via ${entry(1)})_`,
		);
	});

	it("leaves out images and code", async () => {
		const { note } = await captured(
			"![](https://a.org/i) https://a.org/i.png\n```\nhttps://a.org\n```",
		);

		expect(note("Bookmarks")).toBeUndefined();
	});

	it("takes a clipping's own address, and a repeated one only with a new remark", async () => {
		const { list } = await regenerated({
			"raw/weblinks/Clip.md":
				"---\ntitle: Tools\nsource: https://a.org\n---\nhttps://a.org\n\nhttps://a.org again\n",
		});

		expect(list("Bookmarks")).toBe(`2 bookmarks across 1 source file(s).

## Clip

- [Tools](https://a.org) _(via [[raw/weblinks/Clip|Clip]])_
- [https://a.org](https://a.org) — again _(via [[raw/weblinks/Clip|Clip]])_`);
	});
});

describe("Books", () => {
	it("gathers notes and quotes under each title", async () => {
		const { list } = await regenerated({
			[DAY]: archiveOf("- book: *Emma*", "Book: Dune", "> A dream\n— King, Jr."),
			"raw/quotes/q.md": "> Fear is\n> the mind-killer\n— Frank Herbert, dune, p. 8\n",
		});

		expect(list("Books")).toBe(`2 distinct book(s) referenced.

## Dune

- noted in ${entry(2)}
- quote: "Fear is the mind-killer" _(via [[raw/quotes/q|q]])_

## Emma

- noted in ${entry(1)}`);
	});

	it.each([
		["Bob, Book", "Book"],
		["Bob / 1984", "1984"],
		["Bob, *1984*", "1984"],
		["Bob — “Book” ", "Book"],
		["Bob, Fahrenheit 451", "Fahrenheit 451"],
		["Bob, Guns, Germs, and Steel (1997)", "Guns, Germs, and Steel"],
		["King, Jr., Why We Can't Wait, 1964, ch. 2", "Why We Can't Wait"],
		["鲁迅，《呐喊》", "呐喊"],
		["King, Jr.", undefined],
		["Bob", undefined],
		["Bob, 1940", undefined],
		["Bob, March 3, 1963", undefined],
		["Bob, c. 350 BC", undefined],
		["Bob, in an interview", undefined],
		["Bob, https://a.org", undefined],
	])("finds the book of %s", (attribution, title) => {
		expect(bookOf(attribution)).toBe(title);
	});
});

it("Reading List has each item once, and its addresses can be clicked", async () => {
	const { list } = await captured("to-read: Emma", "To Read: emma\nto-read: wow!https://a.org/a_");

	expect(list("Reading List")).toBe(`2 item(s) in queue.

- Emma _(via ${entry(1)})_
- wow\\![https://a.org/a](https://a.org/a)\\_ _(via ${entry(2)})_`);
});

it("Media has each note with its first address, and captured titles", async () => {
	const { list } = await regenerated({
		[DAY]: archiveOf("film: Alien"),
		"raw/media/a.md": "# A talk\n\n![](https://a.org/i.png) https://a.org/talk https://b.org\n",
		"raw/media/b.md": "No title.\n",
		"raw/media/c.mp3": "sound",
	});

	expect(list("Media")).toBe(`3 media note(s).

- [[raw/media/a|A talk]] — [link](https://a.org/talk)
- [[raw/media/b|b]]
- Alien _(via ${entry(1)})_`);
});

it("Ideas are grouped by status", async () => {
	const { list } = await regenerated({
		[DAY]: archiveOf("idea: Sell honey"),
		"raw/ideas/a.md": "# Hive\n\nstatus: active\n\n# Notes\n\nStatus: Parked\n",
		"raw/ideas/b.md": "---\nstatus: Active\n---\n```\n# code\n```\n",
		"raw/ideas/c.md": "status: maybe\n",
	});

	expect(list("Ideas")).toBe(`4 idea(s) tracked.

## Active

- b _(via [[raw/ideas/b|b]])_

## Parked

- Hive _(via [[raw/ideas/a|a]])_

## Uncategorized

- Sell honey _(via ${entry(1)})_

## Maybe

- c _(via [[raw/ideas/c|c]])_`);
});

it("Projects are the entities tagged project, by maturity and title", async () => {
	const { list } = await regenerated({
		"wiki/entities/1.md": project("Shed"),
		"wiki/entities/2.md": project("pond"),
		"wiki/entities/3.md": project("Gate", "historical"),
		"wiki/entities/4.md": project("Wall", "unknown"),
		"wiki/concepts/5.md": page("Planning", "", { tags: "[project]" }),
	});

	expect(list("Projects")).toBe(`4 project(s) tracked.

## Building (2)

- [[wiki/entities/2|pond]]
- [[wiki/entities/1|Shed]]

## Archived (1)

- [[wiki/entities/3|Gate]]

## Other (1)

- [[wiki/entities/4|Wall]]`);
});
