import fc from "fast-check";
import { expect, it } from "vitest";
import { propertyRuns } from "../../support/property-runs";
import { archiveOf, DAY, entry, pathOf, project, regenerated } from "./vault";

const via = (name: string) => `_(via [[raw/ideas/${name}|${name}]])_`;
const withIdeas = () => regenerated({ "raw/ideas/b.md": "# Bees", "raw/ideas/d.md": "# Ducks" });

it("keeps what is typed anywhere in a generated note, in its place", async () => {
	const { edit, disk, note, regenerate } = await withIdeas();

	edit("Ideas", "sources: []\n", "sources: []\ncssclasses: [wide] # mine\n");
	edit("Ideas", "<!-- AUTO", "Above it all.\n\n<!-- AUTO");
	edit("Ideas", `${via("b")}\n`, `${via("b")}\n\t- ask about hives\n`);
	edit("Ideas", "<!-- sparks:seal", "## Mine\n\nOne.\n\nTwo.\n\n<!-- sparks:seal");
	disk.append(pathOf("Ideas"), "\nBelow it all.");

	expect(await regenerate()).toEqual([]);

	const typed = note("Ideas");

	for (const name of ["a", "c", "e"]) disk.write(`raw/ideas/${name}.md`, "");
	await regenerate();

	expect(note("Ideas").replace(/seal \w+/, "seal")).toBe(
		`${typed}\n`
			.replace(/seal \w+/, "seal")
			.replace("2 idea", "5 idea")
			.replace("- Bees", `- a ${via("a")}\n- Bees`)
			.replace(`- Ducks ${via("d")}`, `- c ${via("c")}\n- Ducks ${via("d")}\n- e ${via("e")}`),
	);
});

it("drops an item whose source went, and keeps the remark under it", async () => {
	const { edit, disk, list, regenerate } = await withIdeas();

	edit("Ideas", `${via("d")}\n`, `${via("d")}\n- too loud\n`);
	disk.remove("raw/ideas/d.md");
	await regenerate();

	expect(list("Ideas")).toBe(
		`1 idea(s) tracked.\n\n## Uncategorized\n\n- Bees ${via("b")}\n- too loud`,
	);
});

it.each([
	["added to", `- Bees ${via("b")} — in May`],
	["struck out", `- ~~Bees~~ ${via("b")}`],
])("lets an item that was %s stand for the generated one", async (_, edited) => {
	const { edit, disk, list, regenerate } = await withIdeas();

	edit("Ideas", `- Bees ${via("b")}`, edited);
	await regenerate();
	disk.remove("raw/ideas/d.md");
	await regenerate();

	expect(list("Ideas")).toBe(`1 idea(s) tracked.\n\n## Uncategorized\n\n${edited}`);
});

it("keeps an item that was reworded, beside the generated one", async () => {
	const { edit, list, regenerate } = await withIdeas();

	edit("Ideas", "- Bees", "- Wasps");
	await regenerate();

	expect(list("Ideas")).toContain(`- Wasps ${via("b")}\n- Bees ${via("b")}\n`);
	expect(await regenerate()).toEqual([]);
});

it("keeps a remark under its own book when another has the same line", async () => {
	const { edit, disk, list, regenerate } = await regenerated({ [DAY]: "---\nbook: Emma\n" });

	edit("Books", "]]\n", "]]\n- five stars\n");
	disk.append(DAY, "---\nbook: Dune\n");
	await regenerate();

	expect(list("Books")).toMatch(/## Emma\n\n- noted in .*\n- five stars$/);
});

it("tells a typed project from one that is no longer tagged", async () => {
	const { edit, disk, list, regenerate } = await regenerated({
		"wiki/A.md": project("A"),
		"wiki/B.md": project("B"),
	});

	edit("Projects", "- [[wiki/B|B]]\n", "- [[wiki/B|B]]\n- [[Someday]]\n");
	await regenerate();
	disk.write("wiki/A.md", "Done.");
	await regenerate();

	expect(list("Projects")).toBe(
		"1 project(s) tracked.\n\n## Building (1)\n\n- [[wiki/B|B]]\n- [[Someday]]",
	);
});

it("keeps a label that was typed, and follows a title that changed", async () => {
	const { edit, disk, list, regenerate } = await regenerated({
		"wiki/a.md": project("Arch"),
		"wiki/b.md": project("Boat"),
	});

	edit("Projects", "|Arch]]", "|Arch, on hold]]");
	await regenerate();
	disk.write("wiki/b.md", project("Barge"));
	await regenerate();

	expect(list("Projects")).toMatch(
		/\(2\)\n\n- \[\[wiki\/a\|Arch, on hold]]\n- \[\[wiki\/b\|Barge]]$/,
	);
	expect(await regenerate()).toEqual([]);
});

it("keeps a typed quote whole, and parts no quote from its attribution", async () => {
	const { edit, disk, list, regenerate } = await regenerated({ [DAY]: archiveOf("> One\n— Bob") });

	edit("Quotes", "> One\n", "> One\nso true\n");
	edit("Quotes", "<!-- sparks:seal", "> Mine\n>\n> too\n— Me\n\n<!-- sparks:seal");
	disk.write(DAY, archiveOf("> One\n— Bob", "> Two\n— Ann"));
	await regenerate();

	expect(list("Quotes")).toBe(`2 quotes captured.

> One
— Bob _(via ${entry(1)})_
so true

> Mine
>
> too
— Me

> Two
— Ann _(via ${entry(2)})_`);
});

it("does not take Obsidian's respelling of a link for typing", async () => {
	const { edit, disk, list, regenerate } = await regenerated({
		"raw/ideas/old.md": "",
		"wiki/A.md": project("A"),
	});

	disk.rename("raw/ideas/old.md", "raw/ideas/new.md");
	disk.rename("wiki/A.md", "wiki/entities/B.md");
	edit("Ideas", "[[raw/ideas/old|old]]", "[[new]]");
	edit("Projects", "[[wiki/A|A]]", "[[B]]");
	await regenerate();

	expect(list("Ideas")).toBe(`1 idea(s) tracked.\n\n## Uncategorized\n\n- new ${via("new")}`);
	expect(list("Projects")).toMatch(/\(1\)\n\n- \[\[wiki\/entities\/B\|A\]\]$/);
});

it("leaves a note alone that git gave CRLF endings, and keeps them later", async () => {
	const { disk, note, regenerate } = await withIdeas();

	disk.write(pathOf("Ideas"), note("Ideas").replaceAll("\n", "\r\n"));
	expect(await regenerate()).toEqual([]);

	disk.remove("raw/ideas/d.md");
	await regenerate();

	expect(note("Ideas")).not.toMatch(/Ducks|[^\r]\n/);
});

it("gives the note to the person who deletes its marker", async () => {
	const { edit, disk, note, regenerate } = await withIdeas();

	edit("Ideas", /<!-- AUTO.*\n/.exec(note("Ideas"))![0], "");
	disk.remove("raw/ideas/d.md");

	expect(await regenerate()).toEqual([]);
});

const SHAPES = ["%", "- %", "## %", "> %", "— %", "- [[%]]", "- % _(via [[raw/quotes/0|0]])_"];
const SOURCES = ["> A\n— Bob, Book", "> A\n>\n> B", "> C\n— Ann, Tale\n\n> D\n— Ann, Book", ""];

const step = fc.oneof(
	fc.record({ shape: fc.constantFrom(...SHAPES), line: fc.nat(), gap: fc.constantFrom("", "\n") }),
	fc.record({ file: fc.nat(2), text: fc.constantFrom(...SOURCES) }),
	fc.constant("regenerate"),
);

it("never loses or repeats a typed line, and always settles", { timeout: 600_000 }, async () => {
	const history = fc.array(step, { minLength: 4, maxLength: 14 });

	const property = fc.asyncProperty(
		fc.constantFrom("Quotes", "Books"),
		history,
		async (title, steps) => {
			const { disk, note, regenerate, engine } = await regenerated({
				"raw/quotes/0.md": SOURCES[0],
			});
			const typed: string[] = [];

			for (const each of steps) {
				if (each === "regenerate") {
					await regenerate();
				} else if ("file" in each) {
					disk.write(`raw/quotes/${each.file}.md`, each.text);
				} else {
					const lines = note(title).split("\n");
					const firstOfBody = lines.indexOf("---", 1) + 1;

					typed.push(each.shape.replace("%", `mine${typed.length}`));
					lines.splice(
						firstOfBody + (each.line % (lines.length - firstOfBody)),
						0,
						each.gap + typed.at(-1),
					);
					disk.write(pathOf(title), lines.join("\n"));
				}
			}

			await regenerate();

			const mine = note(title)
				.split("\n")
				.filter((line) => line.includes("mine"));

			expect(mine.sort()).toEqual(typed.sort());
			expect(await regenerate()).toEqual([]);
			await engine.close();
		},
	);

	await fc.assert(property, propertyRuns(25));
});
