import { expect, test } from "vitest";
import { whatRestsOn } from "../../src/operations/provenance";
import { newWiki, page, PERSON } from "../support/test-vault";

const SOURCE =
	"---\nsource: https://example.com/tides\n---\nThe moon pulls the sea twice in every day.\n";

test("every page and passage that cites or quotes a source is found", async () => {
	const vault = await newWiki({
		"raw/Tides.md": SOURCE,
		"wiki/Quoted.md": page("Quoted", "> The moon pulls the sea thrice in every day.", {
			sources: "[raw/Tides.md]",
		}),
		"wiki/Noted.md": page(
			"Noted",
			"Seas move.[^1]\n\nCats do too.[^2]\n\n[^1]: [[Tides]]\n[^2]: Hearsay",
		),
		"wiki/Linked.md": page("Linked", "See https://example.com/tides."),
		"wiki/Other.md": page("Other"),
		"Diary.md": "[[Tides]]",
	});
	const ask = (source) => vault.engine.run(whatRestsOn, { source }, PERSON);

	await vault.call("scan");
	vault.disk.append("raw/Tides.md", "And more.");

	expect((await ask("Tides")).pages).toEqual([
		{
			path: "wiki/Linked.md",
			stale: false,
			passages: [{ line: 12, text: "See https://example.com/tides." }],
		},
		{
			path: "wiki/Noted.md",
			stale: true,
			passages: [
				{ line: 12, text: "Seas move.[^1]" },
				{ line: 16, text: "[^1]: [[Tides]]" },
			],
		},
		{
			path: "wiki/Quoted.md",
			stale: true,
			passages: [
				{ line: 5, text: "sources: [raw/Tides.md]" },
				{ line: 12, text: "The moon pulls the sea thrice in every day.", quote: "unverified" },
			],
		},
	]);
	await expect(ask("Other")).rejects.toMatchObject({ code: "invalid_input" });
});
