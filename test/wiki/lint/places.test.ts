import { describe, expect, it } from "vitest";
import { pageFindings, tallies } from "../../../src/operations/glance";
import { page, sampleWiki } from "../../obsidian/sample-wiki";
import { openVault, PERSON } from "../../support/test-vault";

const PATH = "wiki/Starter.md";
const TOKEN = `ghp_${"a1B2c3D4e5F6g7H8i9".repeat(2)}`;

/** Each finding as its check, its area, and the words that it marks. */
async function marked(content, more = {}, path = PATH) {
	const { engine } = openVault(sampleWiki({ [PATH]: content, ...more }));
	const { text, findings } = await engine.run(pageFindings, { path }, PERSON);

	return findings.map(({ issue, area, extents }) => [
		issue.check,
		area,
		...extents.map(({ start, end }) => text.slice(start, end)),
	]);
}

describe("a finding's place", () => {
	it("is each link that it is about, and not the same words in code or in another link", async () => {
		const body =
			"Gone, `[[Gone]]`, [[Levain|Gone]], [[Gone|x]], [y](Gone#Part), [[Levain#Rye]], [z](No%20more.md)";

		expect(await marked(page("Starter", body))).toEqual([
			["broken-links", "text", "[[Gone|x]]", "[y](Gone#Part)"],
			["broken-links", "text", "[z](No%20more.md)"],
			["broken-anchors", "text", "[[Levain#Rye]]"],
		]);
	});

	it("counts in the text as an editor holds it", async () => {
		const windows = `\uFEFF${page("Starter", "🍞 a\rb\n\né [[Gone]]").replaceAll("\n", "\r\n")}`;

		expect(await marked(windows)).toEqual([["broken-links", "text", "[[Gone]]"]]);
	});

	it("says when a live preview may hide it", async () => {
		const body = [
			"![[Embed]]",
			"| a | b |\n| - | - |\n| [[Cell]] | [[Levain|torn]] |",
			"> [!note]\n> [[Callout]]",
			"> [[Quote]]",
		].join("\n\n");

		expect(await marked(page("Starter", body))).toEqual([
			["broken-links", "block", "![[Embed]]"],
			["broken-links", "block", "[[Cell]]"],
			["broken-links", "block", "[[Levain|torn]]"],
			["broken-links", "block", "[[Callout]]"],
			["broken-links", "text", "[[Quote]]"],
		]);
	});

	it("is the value among the properties", async () => {
		const properties =
			'sources:\n  - raw/lost.md\n  - "[[raw/other]]"\naliases: [as]\ncreated: soon';
		const levain = page("Levain", "[[Starter]]", "aliases: [as]");

		expect(await marked(page("Starter", "", properties), { "wiki/Levain.md": levain })).toEqual([
			["dead-sources", "properties", "raw/lost.md"],
			["dead-sources", "properties", "[[raw/other]]"],
			["invalid-frontmatter", "properties", "created: soon"],
			["duplicate-aliases", "properties", "as"],
		]);
	});

	it("is the whole page where no words are to blame, though a link on line 1 is marked", async () => {
		const findings = await marked(page("Starter"), { "wiki/Rye.md": "[[Gone]]\n" }, "wiki/Rye.md");

		expect(findings).toContainEqual(["broken-links", "text", "[[Gone]]"]);
		expect(findings).toContainEqual(["missing-frontmatter", "page"]);
		expect(findings).toContainEqual(["thin-pages", "page"]);
	});

	it("is the secret, or the quoted words over all their lines", async () => {
		const body = [
			`The key is ${TOKEN} for now.`,
			'She wrote: "rye never rises in a *cold* kitchen" ([[raw/talk]]).',
			"> Salt is the enemy of every\n> living culture in the jar.\n> — [[raw/talk]]",
		].join("\n\n");

		expect(await marked(page("Starter", body), { "raw/talk.md": "Feed it daily.\n" })).toEqual([
			["secrets", "text", TOKEN],
			["unverified-quotes", "text", "rye never rises in a *cold* kitchen"],
			["unverified-quotes", "text", "Salt is the enemy of every\n> living culture in the jar."],
		]);
	});

	it("is nowhere in a note outside the wiki, or one that does not exist", async () => {
		expect(await marked(page("Starter"), { "Diary.md": "[[Gone]]" }, "Diary.md")).toEqual([]);
		expect(await marked(page("Starter"), {}, "wiki/None.md")).toEqual([]);
	});
});

it("a page's findings are bounded, and the tallies are lint's and the inbox's", async () => {
	const links = Array.from({ length: 1003 }, (_, n) => `[[${n}]]`).join("\n");
	const vault = openVault(sampleWiki({ [PATH]: page("Starter", links) }));
	const { findings, omitted } = await vault.engine.run(pageFindings, { path: PATH }, PERSON);

	expect([findings.length, omitted]).toEqual([1000, 3]);
	expect(await vault.engine.run(tallies, {}, PERSON)).toEqual({
		entries: 2,
		sources: 0,
		issues: (await vault.issues()).length,
	});
});
