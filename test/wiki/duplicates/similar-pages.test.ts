import { expect, test } from "vitest";
import { newWiki, page } from "../../support/test-vault";
import { prose } from "./prose";

const FILES = {
	"wiki/Index Fund.md": page("Index Fund", prose("fund"), { aliases: "[Tracker]" }),
	"wiki/C.md": page("C", prose("c")),
	"wiki/MW-2.md": page("MW-2", prose("well")),
	"wiki/Ada Lovelace.md": page("Ada Lovelace", prose("ada")),
	"raw/web/Babbage.md": prose("new"),
	"Diary/Babbage.md": prose("new"),
};

const reworded = prose("fund").split(" ").reverse().slice(0, 90).join(" ");

test.each([
	["index-funds", prose("new"), "Index Fund", "same name"],
	["Tracker", prose("new"), "Index Fund", "shared alias"],
	["Passive investing", prose("fund"), "Index Fund", "nearly the same text"],
	["Passive investing", reworded, "Index Fund", "similar text"],
	["C++", prose("new"), "C", "similar name"],
	["MW-3", prose("new"), "MW-2", "similar name"],
	["Lovelace, Ada", prose("new"), "Ada Lovelace", "similar name"],
	["Ada Lovelice", prose("new"), "Ada Lovelace", "similar name"],
])(
	"a new page %s is told of the one that it may repeat (%#)",
	async (name, content, title, why) => {
		const vault = await newWiki(FILES);
		const { similar_pages } = await vault.call("write", { path: `wiki/${name}.md`, content });

		expect(similar_pages).toEqual([{ path: `wiki/${title}.md`, title, why }]);
	},
);

test("neither a source nor a private note is offered", async () => {
	const vault = await newWiki(FILES);
	const result = await vault.call("write", { path: "wiki/Babbage.md", content: prose("new") });

	expect(result.similar_pages).toEqual([]);
});

test("a write does not wait for a large wiki to be indexed for search", async () => {
	const others = prose("other", 210)
		.split(" ")
		.map((name) => [`wiki/${name}.md`, name]);
	const vault = await newWiki({ ...FILES, ...Object.fromEntries(others) });
	const reasons = async (name: string, content: string) =>
		(await vault.call("write", { path: `wiki/${name}.md`, content })).similar_pages.map(
			({ why }) => why,
		);

	expect(await reasons("Copy", prose("ada"))).toEqual(["nearly the same text"]);
	expect(await reasons("Cold", reworded)).toEqual([]);

	await vault.call("search", { query: "fund" });

	expect(await reasons("Warm", reworded)).toEqual(["nearly the same text", "similar text"]);
});
