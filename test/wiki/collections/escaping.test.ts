import fc from "fast-check";
import { expect, it } from "vitest";
import { parseNote } from "../../../src/markdown/parse-note";
import { parseNote as parseAsStandIn } from "../../stand-in/metadata/parse-note";
import { propertyRuns } from "../../support/property-runs";
import { archiveOf, DAY, entry, project, regenerated } from "./vault";

const TITLES = ["Quotes", "Bookmarks", "Books", "Reading List", "Media", "Ideas", "Projects"];

const PIECES = [
	..."]] [[ | ![[x]] [[x]] [t](y) #tag <script> <!-- --> %% ` $ \\ * _ ! ^id ( ) word".split(" "),
	..."https://a.org/ [l](https://a.org/(x) <https://a.org/#t> ![](https://a.org/i)".split(" "),
	" ",
	" ",
	"\u2028",
];

it("shows markup in a capture or a title as text", async () => {
	const { list } = await regenerated({
		[DAY]: archiveOf("idea: a]] | <script> ![[x]] #tag"),
		"wiki/P.md": project('"Two\\nlines]] | <script>"'),
	});

	expect(list("Ideas")).toContain(
		`- a\\]\\] \\| \\<script> !\\[\\[x\\]\\] \\#tag _(via ${entry(1)})_`,
	);
	expect(list("Projects")).toContain("- [Two lines\\]\\] \\| \\<script>](wiki/P.md)");
});

it("links to a source whatever its name, and lets its items go with it", async () => {
	const paths = ["a [1]", "b|c", "v1.2", "C# (x)"].flatMap((name) => [
		`raw/media/${name}.md`,
		`raw/ideas/${name}.md`,
	]);

	const vault = await regenerated(Object.fromEntries(paths.map((path) => [path, "https://a.org"])));
	const { pages } = await vault.call("query", { links_to: "raw/ideas/v1.2.md" });

	expect(pages.map(({ title }) => title)).toEqual(["Ideas"]);
	expect(parseNote(vault.note("Media")).links.map(({ link }) => link)).toEqual([
		"raw/media/a [1].md",
		"raw/media/b|c.md",
		"raw/media/v1.2.md",
	]);

	for (const path of paths) vault.disk.remove(path);
	await vault.regenerate();

	expect(vault.list("Media") + vault.list("Ideas")).not.toContain("- ");
});

it("cuts a pasted picture short", async () => {
	const { note } = await regenerated({ [DAY]: archiveOf(`> ${"A".repeat(1_000_000)}`) });

	expect(note("Quotes").length).toBeLessThan(5_000);
	expect(note("Quotes")).toContain("A…\n");
});

it("makes no link, tag, embed or HTML out of any text", { timeout: 600_000 }, async () => {
	const text = fc
		.array(fc.constantFrom(...PIECES), { maxLength: 8 })
		.map((all) => `z${all.join("")}`);

	const property = fc.asyncProperty(text, text, async (a, b) => {
		const labelled = ["book", "to-read", "idea"].map((label) => `${label}: ${a}`);

		const files = {
			[DAY]: archiveOf(`> ${a}\n> ${b}\n— Bob, ${b}`, `https://b.org ${a}`, ...labelled),
			"raw/media/m.md": `# ${a}\n\n${b}\n`,
			"raw/ideas/i.md": `# ${b}\n\nstatus: ${a}\n`,
			"wiki/p.md": project(JSON.stringify(a)),
		};

		const { note, disk, regenerate, engine } = await regenerated(files);

		for (const generated of TITLES.map(note)) {
			const ours = parseNote(generated);
			const theirs = parseAsStandIn(generated);
			const targets = ours.links.map(({ link }) => link);

			expect(targets.length).toBe(generated.match(/^[-—] /gm)!.length);
			expect(targets.join("\n")).toMatch(
				/^(?:(?:raw\/inbox\/2026-12-01#c-\d{8}|raw\/media\/m|raw\/ideas\/i|wiki\/p)(?:\.md)?\n?)+$/,
			);
			expect(theirs.links!.map(({ link }) => link)).toEqual(targets);
			expect([ours.tags, ours.blocks, theirs.tags ?? [], theirs.embeds ?? []].flat()).toEqual([]);
			expect(generated.replace(/\\./g, " ")).not.toMatch(/<script|!\[/);
		}

		expect(await regenerate()).toEqual([]);

		for (const path of Object.keys(files)) disk.remove(path);
		await regenerate();

		expect(TITLES.map(note).join("")).not.toMatch(/^(?:[-—>]|##) /m);
		await engine.close();
	});

	await fc.assert(property, propertyRuns(25));
});
