import { describe, expect, test } from "vitest";
import { newWiki } from "../../support/test-vault";

const A = "wiki/ideas/A b.md";
const MAP = "wiki/Map.canvas";

const canvas = (...nodes: unknown[]) => JSON.stringify({ nodes, edges: [] });
const CARD = { type: "file", file: A, subpath: "#Part" };
const text = (words: string) => ({ type: "text", text: words });

describe.each([
	["move", { from: A, to: "wiki/B.md" }],
	["merge", { from: A, into: "wiki/Other.md" }],
	["delete", { path: A }],
])("%s", (tool, input) => {
	test("names the canvases that it leaves behind, and only counts private ones", async () => {
		const canvases = {
			[MAP]: canvas(CARD),
			"wiki/Link.canvas": canvas(text("First\nSee [[a b#Part|it]].")),
			"raw/Markdown.canvas": canvas(null, { file: 1 }, text("[t](../wiki/ideas/A%20b.md)")),
			"wiki/Apart.canvas": canvas({ type: "file", file: "wiki/Other.md" }, text("`[[A b]]`")),
			"wiki/Cut.canvas": canvas(CARD).slice(0, -5),
			"wiki/Empty.canvas": "{}",
			"Private.canvas": canvas(CARD),
			"Ignored.canvas": canvas(CARD),
		};

		const vault = await newWiki({
			"Sparks.md": "---\nignore: [Ignored.canvas]\n---\n",
			[A]: "# A\n",
			"wiki/Other.md": "# Other\n",
			...canvases,
		});

		expect(await vault.call(tool, input)).toMatchObject({
			inbound_wikilinks: ["raw/Markdown.canvas", "wiki/Link.canvas", MAP],
			inbound_private: 1,
		});
		expect(Object.keys(canvases).map((path) => vault.disk.text(path))).toEqual(
			Object.values(canvases),
		);
	});
});

test("a move to another folder breaks a card, and not a link by name", async () => {
	const vault = await newWiki({
		[A]: "# A\n",
		[MAP]: canvas(CARD),
		"wiki/Link.canvas": canvas(text("[[A b]]")),
	});

	const { inbound_wikilinks } = await vault.call("move", { from: A, to: "wiki/people/" });

	expect(inbound_wikilinks).toEqual([MAP]);
});

test("a picture that is a group's background is missed like any other file", async () => {
	const vault = await newWiki({
		"raw/sea.png": "picture",
		[MAP]: canvas({ type: "group", background: "raw/sea.png" }),
	});

	const { inbound_wikilinks } = await vault.call("move", { from: "sea.png", to: "raw/archive/" });

	expect(inbound_wikilinks).toEqual([MAP]);
});
