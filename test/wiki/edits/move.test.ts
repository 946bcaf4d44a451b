import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseNote } from "../../../src/markdown/parse-note";
import { fileKey, linkKey, resolveLink } from "../../../src/vault/link-resolver";
import { propertyRuns } from "../../support/property-runs";
import { newWiki, page, PERSON } from "../../support/test-vault";

const A = "wiki/ideas/A.md";
const HOLDER = "wiki/ideas/Holder.md";

async function moved(files: object, to: string, from = A, options = {}) {
	const vault = await newWiki({ [A]: "# A\n", ...files });
	const result = await vault.call("move", { from, to, ...options });

	return { vault, result, text: (path: string) => vault.disk.text(path) };
}

describe("a link follows in its own style", () => {
	test.each([
		["[[A#h|x]] ![[A]] [[a.md]]", "[[B c#h|x]] ![[B c]] [[B c.md]]"],
		["[[wiki/ideas/A]] [[/wiki/ideas/A]]", "[[wiki/people/B c]] [[/wiki/people/B c]]"],
		["[[ideas/A]] [[./A]]", "[[people/B c]] [[../people/B c]]"],
		['[t](A.md#h "T") [t](<A.md>)', '[t](../people/B%20c.md#h "T") [t](<../people/B c.md>)'],
		["| a | b |\n|-|-|\n| [[a|x]] | `[[A|x]]` |", "| a | b |\n|-|-|\n| [[B c|x]] | `[[A|x]]` |"],
		["[t](wiki/ideas/A.md)", "[t](wiki/people/B%20c.md)"],
		["| [[A\\|x]] |\n|---|", "| [[B c\\|x]] |\n|---|"],
		['---\nrelated: "[[A]]" # keep\n---\n', '---\nrelated: "[[B c]]" # keep\n---\n'],
		["---\nsources: [wiki/ideas/A.md]\n---\n", "---\nsources: [wiki/people/B c.md]\n---\n"],
		["---\nsources:\n  - [[A]]\n---\n", "---\nsources:\n  - [[B c]]\n---\n"],
		["\ufeffa\r\n[[A]]\nb", "\ufeffa\r\n[[B c]]\nb"],
		["[[A]] `[[A]]` [[AB]] A\n\n    [[A]]", "[[B c]] `[[A]]` [[AB]] A\n\n    [[A]]"],
	])("%j", async (was, is) => {
		const { result, text } = await moved({ [HOLDER]: was }, "wiki/people/B c");

		expect(text(HOLDER)).toBe(is);
		expect([text(A), text("wiki/people/B c.md")]).toEqual([undefined, "# A\n"]);
		expect(result).toMatchObject({ updated: [HOLDER], inbound_wikilinks: [] });
	});

	test("a bare name stays when only the folder changes, but a relative path does not", async () => {
		const { text } = await moved({ [HOLDER]: "[[A]] [t](A.md)" }, "wiki/people/");

		expect(text(HOLDER)).toBe("[[A]] [t](../people/A.md)");
	});

	test("the index keeps its description, whether it gives a link or a path in code", async () => {
		const { text } = await moved(
			{
				"wiki/index.md": "- [[ideas/A]] — Mine\n",
				"wiki/ideas/index.md": "| Page | About |\n|---|---|\n| `wiki/ideas/A.md` | Mine |",
				"wiki/log.md": "## [2026-12-01] ingest | [[A]]\n",
			},
			"wiki/B.md",
		);

		expect(text("wiki/index.md")).toBe("- [[B]] — Mine\n");
		expect(text("wiki/ideas/index.md")).toContain("| `wiki/B.md` | Mine |");
		expect(text("wiki/log.md")).toContain("[[B]]");
	});

	test.each([
		["wiki/ideas/B.md", "[[en/ideas/B|x]]"],
		["wiki-ru/B.md", "[[ru/B|x]]"],
	])("a prefix is kept on a move to %s", async (to, link) => {
		const profile = "page_folders: [wiki, wiki-ru]\nlink_prefixes: [en/ -> wiki/, ru/ -> wiki-ru/]";
		const files = { "Sparks.md": `---\n${profile}\n---\n`, [HOLDER]: "[[en/ideas/A|x]]" };

		expect((await moved(files, to)).text(HOLDER)).toBe(link);
	});
});

describe("every link keeps its meaning", () => {
	test("in the moved page itself", async () => {
		const { text, result } = await moved(
			{
				[A]: "[n](N.md) ![p](../pic.png) [[./N]] [[N]] [[A#h]] [[#h]] [x](../gone.md)",
				"wiki/ideas/N.md": "",
				"wiki/far/away/N.md": "",
				"wiki/pic.png": "",
			},
			"wiki/far/away/B.md",
		);

		expect(text("wiki/far/away/B.md")).toBe(
			"[n](../../ideas/N.md) ![p](../../pic.png) [[../../ideas/N]] [[wiki/ideas/N]] [[B#h]] [[#h]] [x](../gone.md)",
		);
		expect(result.updated).toEqual(["wiki/far/away/B.md"]);
	});

	test("when the new name has a namesake", async () => {
		const files = { [HOLDER]: "[[A]] [[B|x]] [[people/B]]", "wiki/people/B.md": "" };
		const { text } = await moved(files, "wiki/ideas/B.md");

		expect(text(HOLDER)).toBe("[[wiki/ideas/B]] [[wiki/people/B|x]] [[people/B]]");
	});

	test("when a namesake would take over", async () => {
		const { text } = await moved({ [HOLDER]: "[[A]]", "raw/A.md": "" }, "wiki/far/away/");

		expect(text(HOLDER)).toBe("[[wiki/far/away/A]]");
	});

	test("whatever the names, folders and forms", async () => {
		const folder = fc.constantFrom("wiki", "wiki/x", "wiki/y", "wiki/x/y");
		const path = fc.tuple(folder, fc.constantFrom("A", "B", "C d")).map((p) => `${p.join("/")}.md`);
		const start = fc.constantFrom("", "./", "../", "x/", "y/", "../y/", "wiki/x/", "/wiki/");
		const link = fc
			.tuple(start, fc.constantFrom("A", "b", "C d"), fc.boolean())
			.map(([at, name, wiki]) => (wiki ? `[[${at}${name}#h|t]]` : `[t](<${at}${name}.md>)`));
		const note = fc.array(link, { maxLength: 8 }).map((links) => links.join(" "));

		const meanings = (notes: object, holder: string) =>
			parseNote(notes[holder]).links.map(({ link: written }) => {
				const [target] = written.split("#");
				const namesakes = Object.keys(notes).filter((each) => fileKey(each) === linkKey(target));

				return resolveLink(target, holder, namesakes);
			});

		await fc.assert(
			fc.asyncProperty(fc.dictionary(path, note, { minKeys: 3 }), path, async (files, to) => {
				fc.pre(!(to in files));

				const [from] = Object.keys(files);
				const vault = await newWiki(files);
				const now = (each: string) => (each === from ? to : each);

				await vault.call("move", { from, to });
				await vault.engine.close();

				for (const holder of Object.keys(files)) {
					const after = meanings(vault.disk.notes(), now(holder));

					expect(after).toEqual(meanings(files, holder).map((was, at) => now(was ?? after[at])));
				}
			}),
			propertyRuns(25),
		);
	});
});

describe("what is left", () => {
	test("code, sources, memory, the inbox and private notes are untouched and reported", async () => {
		const untouched = {
			"wiki/Code.md": "```\n[[A]]\n```\n",
			"raw/s.md": "[[A]]",
			"memory/m.md": "[[A]]",
			"inbox.md": "See [[A]]",
			"Diary/Secret.md": "[[A]]",
		};
		const { vault, result } = await moved(untouched, "wiki/B.md");

		expect(vault.disk.notes()).toMatchObject(untouched);
		expect(result).toEqual({
			from: A,
			to: "wiki/B.md",
			updated: [],
			inbound_wikilinks: ["memory/m.md", "raw/s.md"],
			inbound_private: 1,
			still_mentioned_in: ["inbox.md", "wiki/Code.md"],
		});
	});

	test("a Markdown link is reported though its name is percent-encoded", async () => {
		const from = "wiki/Café au lait.md";
		const { result } = await moved(
			{
				[from]: "",
				"inbox.md": "See [it](wiki/Café%20au%20lait.md)",
				"wiki/Code.md": "`[it](Caf%C3%A9%20au%20lait.md)`",
				"wiki/Other.md": "`[it](Green%20tea.md)`",
			},
			"wiki/B.md",
			from,
		);

		expect(result.still_mentioned_in).toEqual(["inbox.md", "wiki/Code.md"]);
	});

	test("the profile's properties stay, and its house rules follow", async () => {
		const profile = (name: string) => `---\nseen: "[[A]]"\n---\nWrite like [[${name}]].\n`;
		const { text, result } = await moved({ "Sparks.md": profile("A") }, "wiki/B.md");

		expect(text("Sparks.md")).toBe(profile("B"));
		expect(result.inbound_wikilinks).toEqual(["Sparks.md"]);
	});

	test("without update_links, every page is", async () => {
		const files = { [HOLDER]: "[[A]]" };
		const { text, result } = await moved(files, "wiki/B.md", A, { update_links: false });

		expect(text(HOLDER)).toBe("[[A]]");
		expect(result).toEqual({ from: A, to: "wiki/B.md", updated: [], inbound_wikilinks: [HOLDER] });
	});

	test("the result is bounded, with true totals", async () => {
		const files = Object.fromEntries(
			Array.from({ length: 300 }, (_, n) => [
				[`wiki/A rather long name ${n}.md`, "[[A]] `[[A]]`"],
				[`raw/A rather long name ${n}.md`, "[[A]]"],
			]).flat(),
		);
		const { result } = await moved(files, "wiki/B.md");

		expect(JSON.stringify(result).length).toBeLessThan(10_000);
		expect(result).toMatchObject({
			updated_total: 300,
			inbound_total: 300,
			still_mentioned_total: 300,
		});
	});
});

describe("collections", () => {
	const PROJECTS = "wiki/collections/Projects.md";
	const project = page("A", "", { type: "entity", tags: "[project]" });

	test.each([
		["a generated one", {}, true],
		["a generated one, even without update_links,", {}, false],
		["the block in a person's own", { [PROJECTS]: "# My projects\n" }, false],
	])("%s follows, and is still known for Sparks' own", async (_, files, update_links) => {
		const vault = await newWiki({ [A]: project, ...files });

		await vault.call("collections");
		await vault.call("move", { from: A, to: "wiki/people/Bee.md", update_links });
		expect(vault.disk.text(PROJECTS)).toContain("people/Bee");

		await vault.call("edit", { path: "Bee", properties: "tags: null" });
		await vault.call("collections");
		expect(vault.disk.text(PROJECTS)).not.toContain("Bee");
	});

	test("cannot be moved or deleted themselves", async () => {
		const vault = await newWiki({ [A]: project });

		await vault.call("collections");

		expect((await vault.fail("move", { from: PROJECTS, to: "wiki/P.md" })).code).toBe("forbidden");
		expect((await vault.fail("delete", { path: PROJECTS })).code).toBe("forbidden");
	});
});

describe("a source that is retired", () => {
	const citing = (path: string) =>
		page("H", `(source: ${path}) \`raw/talk.md\` [[talk]]`, { sources: `[${path} (p. 3)]` });

	test("keeps its bytes, its citations and its line in the ledger", async () => {
		const bytes = "\ufeff[p](pic.png) [up](../wiki/ideas/A.md)\r\n";
		const vault = await newWiki({ [A]: "", "raw/talk.md": bytes, [HOLDER]: citing("raw/talk.md") });

		await vault.call("prepare_ingest", { sources: ["raw/talk.md"] });
		await vault.call("finalize_ingest");

		const result = await vault.call("move", { from: "raw/talk.md", to: "raw/archive" });

		expect(vault.disk.text("raw/archive/talk.md")).toBe(bytes);
		expect(vault.disk.text(HOLDER)).toBe(citing("raw/archive/talk.md"));
		expect(vault.disk.text("wiki/ingested.md")).toContain("[[raw/archive/talk]]");
		expect(result.inbound_wikilinks).toEqual(["raw/archive/talk.md"]);
		expect(await vault.issues("dead-sources")).toEqual([]);
	});

	test("during an ingest is recorded under its new path, and the ingest is still logged", async () => {
		const vault = await newWiki({
			"Sparks.md": "---\non_finalize: [log]\n---\n",
			"raw/talk.md": "Talk",
			"wiki/log.md": "[[raw/talk]]\n",
		});

		await vault.call("prepare_ingest", { sources: ["raw/talk.md"] });
		await vault.call("move", { from: "talk", to: "raw/archive/" });
		await vault.call("finalize_ingest");

		expect(vault.disk.text("wiki/ingested.md")).toContain("ingested [[raw/archive/talk]]");
		expect(vault.disk.text("wiki/log.md")).toContain("ingest |");
	});
});

test.each([
	["the page that it links to", A, "wiki/B.md"],
	["its source", "raw/s.md", "raw/archive/t.md"],
	["the page itself", HOLDER, "wiki/Holder.md"],
])("a stale page stays stale, and keeps its date, when %s moves", async (_, from, to) => {
	const holder = page("H", "[a](A.md)", { sources: "[raw/s.md]" });
	const vault = await newWiki({ [A]: "", "raw/s.md": "One", [HOLDER]: holder });

	await vault.issues();
	vault.disk.write("raw/s.md", "Two");

	const { updated } = await vault.call("move", { from, to });

	expect(vault.disk.text(updated[0])).toContain("updated: 2026-12-01");
	expect(await vault.issues("stale-pages")).toMatchObject([{ path: updated[0] }]);
});

describe("the two paths", () => {
	test.each([
		["wiki/concepts", "wiki/concepts/A.md"],
		["wiki/new/", "wiki/new/A.md"],
		["wiki/Node.js", "wiki/Node.js.md"],
		["wiki/Café".normalize("NFD"), "wiki/Café.md"],
		["wiki/ideas/a.md", "wiki/ideas/a.md"],
	])("to %s means %s", async (to, path) => {
		const { result, text } = await moved({ [HOLDER]: "[[wiki/ideas/A]]" }, to, "[[A]]");

		expect([result.to, text(path), text(A)]).toEqual([path, "# A\n", undefined]);
		expect(text(HOLDER)).toBe(`[[${path.slice(0, -3)}]]`);
	});

	test.each([
		[A, HOLDER, "conflict"],
		[A, "wiki/ideas/holder.md", "conflict"],
		[A, "wiki/IDEAS/A.md", "conflict"],
		[A, A, "invalid_input"],
		[A, "wiki/a:b?.md", "invalid_input"],
		[A, "wiki/CON.md", "invalid_input"],
		[A, "wiki\\..\\x.md", "invalid_input"],
		[A, "../x.md", "forbidden"],
		[A, "/x.md", "forbidden"],
		[A, "wiki/../raw/a.md", "forbidden"],
		[A, "RAW/a.md", "forbidden"],
		[A, ".obsidian/x.md", "forbidden"],
		[A, "Private.md", "forbidden"],
		[A, "memory/A.md", "forbidden"],
		[A, "wiki/collections/Tasks.md", "forbidden"],
		[A, "raw/archive/A.md", "raw_immutable"],
		["raw/s.md", "wiki/s.md", "raw_immutable"],
		["raw/s.md", "raw/t.md", "raw_immutable"],
		["raw/s.md", "raw/archive/taken.md", "conflict"],
		["raw/inbox/2026-01-01.md", "raw/archive/", "raw_immutable"],
		["Private.md", "wiki/P.md", "forbidden"],
		["inbox.md", "wiki/P.md", "forbidden"],
		["Sparks.md", "wiki/P.md", "forbidden"],
		["wiki/index.md", "wiki/P.md", "forbidden"],
		["wiki/pic.png", "wiki/p.png", "forbidden"],
		["wiki/ideas", "wiki/other", "not_found"],
		["A.md", "wiki/B.md", "not_found"],
	])("%s to %s is refused", async (from, to, code) => {
		const others = ["raw/s.md", "raw/archive/taken.md", "raw/inbox/2026-01-01.md", "wiki/pic.png"];
		const vault = await newWiki(
			Object.fromEntries([A, HOLDER, "Private.md", ...others].map((path) => [path, "[[A]]"])),
		);
		const before = vault.disk.notes();

		expect((await vault.fail("move", { from, to }, PERSON)).code).toBe(code);
		expect(vault.disk.notes()).toEqual(before);
	});

	test("a picture that agents may write moves byte for byte, and the history stays small", async () => {
		const picture = Uint8Array.from({ length: 200_000 }, (_, at) => at % 251);
		const files = {
			"Sparks.md": '---\nwritable: ["wiki/**/*.png"]\n---\n',
			"wiki/pic.png": picture,
			[HOLDER]: "![[pic.png|200]] ![p](../pic.png)",
		};
		const { vault, text } = await moved(files, "wiki/img/photo", "pic.png");

		expect(Buffer.from(vault.disk.files.get("wiki/img/photo.png").bytes).equals(picture)).toBe(
			true,
		);
		expect(text(HOLDER)).toBe("![[photo.png|200]] ![p](../img/photo.png)");
		expect(text(".sparks/device-a/history/00000001.jsonl").length).toBeLessThan(20_000);
		expect((await vault.fail("move", { from: "photo.png", to: "wiki/p.jpg" })).code).toBe(
			"invalid_input",
		);
	});

	test("a note that is not UTF-8 moves as it is", async () => {
		const bytes = Uint8Array.of(0x63, 0xe9);
		const { vault } = await moved({ [A]: bytes }, "wiki/B.md");

		expect(vault.disk.files.get("wiki/B.md").bytes).toEqual(bytes);
	});
});
