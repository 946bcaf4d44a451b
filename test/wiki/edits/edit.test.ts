import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { propertyRuns } from "../../support/property-runs";
import { newWiki, page, startEngine } from "../../support/test-vault";

const PATH = "wiki/A.md";

async function edited(text: string, input: object, others = {}) {
	const vault = await newWiki({ [PATH]: text, ...others });

	await vault.call("edit", { path: PATH, ...input });

	return vault.disk.text(PATH);
}

async function refusal(text: string, input: object, others = {}) {
	const vault = await newWiki({ [PATH]: text, ...others });
	const before = vault.disk.notes();
	const failure = await vault.fail("edit", { path: PATH, ...input });

	expect(vault.disk.notes()).toEqual(before);
	expect(JSON.stringify(failure).length).toBeLessThan(10_000);

	return failure;
}

describe("old_text", () => {
	test.each([
		["is literal", "a X b", "X", "$$x$$ $& $'", "a $$x$$ $& $' b"],
		["is no pattern", "a.c abc", "a.c", "z", "z abc"],
		["can be taken out", "a X b", " X", "", "a b"],
		[
			"with LF fits CRLF",
			"\ufeffa\r\nb\r\nc\r\n",
			"\nb\n",
			"\nx\ny\n",
			"\ufeffa\r\nx\r\ny\r\nc\r\n",
		],
		["with CRLF fits LF", "a\nb\n", "a\r\nb", "x\r\ny", "x\ny\n"],
		["leaves the endings that it quotes", "a\r\nb\nc\n", "a\nb\nc", "a\nb\nz", "a\r\nb\nz\n"],
	])("%s", async (_, text, old_text, new_text, expected) => {
		expect(await edited(text, { old_text, new_text })).toBe(expected);
	});

	test.each([
		["Revenue rose 50% in the spring", "Revenue rose 5% in the spring."],
		['She said "it\'s over" and left', "She said “it’s over” and left."],
		["数据库检索系统很快", "数据库的检索系统很快。"],
		["REVENUE ROSE", "Revenue rose 5% in the spring."],
	])("%s, which is not there, is answered with the nearest text", async (old_text, nearest) => {
		const lines = [
			"# A",
			"Revenue rose 5% in the spring.",
			"She said “it’s over” and left.",
			"数据库的检索系统很快。",
			"The end.",
		];

		expect(await refusal(lines.join("\r\n"), { old_text, new_text: "x!" })).toMatchObject({
			code: "not_found",
			nearest,
			line: lines.indexOf(nearest) + 1,
		});
	});

	test("that is like nothing gets no guess, and a retry is told that it may be one", async () => {
		const failure = await refusal("Now it is new.", {
			old_text: "zebra quilt",
			new_text: "Now it is new",
		});

		expect(failure.nearest).toBeUndefined();
		expect(failure.error).toContain("made already");
	});

	test("that occurs several times, even overlapping, is answered with the lines", async () => {
		const input = { old_text: "aa", new_text: "b" };

		expect(await refusal("aaa\nb\naa", input)).toMatchObject({
			code: "ambiguous",
			lines: [1, 1, 3],
		});
		expect((await refusal("a".repeat(1_000_000), input)).error).toContain("over 50 times");
	});
});

describe("append", () => {
	const NOTE = "# T\n\n## 2025\n### Plans\n- a\n\n## 2026\n### Plans\n- b\n\n## 待整理 – é\n";

	test("lands under a nested heading, and under one in any script", async () => {
		expect(await edited(NOTE, { append: "- c", heading: "2025#Plans" })).toContain("- a\n- c\n");
		expect(await edited(NOTE, { append: "x", heading: "## 待整理 – é" })).toBe(`${NOTE}\nx\n`);
	});

	test("under a missing or repeated heading is an error with candidates", async () => {
		expect(await refusal(NOTE, { append: "x", heading: "Plans" })).toMatchObject({
			code: "ambiguous",
			candidates: ["2025#Plans", "2026#Plans"],
		});
		expect((await refusal(NOTE, { append: "x", heading: "Nope" })).candidates).toContain("2026");
	});

	test("eight at once, from two processes, each appear once", async () => {
		const vault = await newWiki({ [PATH]: "- first\n" });
		const other = startEngine(vault.disk);
		const items = Array.from({ length: 8 }, (_, n) => `- item ${n}`);

		await Promise.all(
			items.map((append, n) => (n % 2 ? vault : other).call("edit", { path: "A", append })),
		);

		expect(vault.disk.text(PATH).trim().split("\n").sort()).toEqual(["- first", ...items]);
	});

	test("adds bare lines to a file that is not Markdown", async () => {
		const vault = await newWiki({ "Sparks.md": "---\nwritable: [a.csv]\n---\n", "a.csv": "1,2" });

		await vault.call("edit", { path: "a.csv", append: "3,4" });

		expect(vault.disk.text("a.csv")).toBe("1,2\n3,4\n");
		expect((await vault.fail("edit", { path: "a.csv", properties: "a: 1" })).code).toBe(
			"invalid_input",
		);
	});
});

describe("properties", () => {
	const note = (line: string) => `---\nd: 2026-03-16 # keep\n${line}p: "[[A]]"\n---\nBody\n`;

	test.each([
		["s: new", "s: new\n"],
		["---\ns: new\n---\n", "s: new\n"],
		['{"S": "new"}', "s: new\n"],
		["s: null", ""],
		["s: [[Ada Lovelace]]", 's: "[[Ada Lovelace]]"\n'],
		["s: 1234567890123456789", 's: "1234567890123456789"\n'],
	])("%j changes one line", async (properties, line) => {
		expect(await edited(note("s: old\n"), { properties })).toBe(note(line));
	});

	test.each(["just words", "a: [", "a: 1\na: 2", "# nothing", "s: #tag", "- a"])(
		"%j is refused",
		async (properties) => {
			expect((await refusal(note("s: old\n"), { properties })).code).toBe("invalid_input");
		},
	);

	test.each(["---\ntitle: Dune: Part Two\n---\n", "\n---\ntitle: A\n---\n"])(
		"that are broken, as in %j, are to be mended as text",
		async (text) => {
			expect((await refusal(text, { properties: "a: 1" })).error).toContain("old_text");
			expect(await edited(text, { append: "More" })).toBe(`${text}\nMore\n`);
		},
	);
});

describe("add_source", () => {
	const SOURCES = {
		"Sparks.md": "---\nsource_keys: [sources, source]\n---\n",
		"raw/a.md": "A",
		"raw/web/b c.md": "B",
		"raw/p.pdf": "P",
		"private/diary.md": "D",
	};

	test.each([
		["sources: [raw/a.md]", "[[b c]]", "sources: [raw/a.md, raw/web/b c.md]"],
		["sources: [a.md]", "raw/web/b c.md", "sources: [a.md, b c.md]"],
		["sources: [raw/p.pdf]", "b c", "sources: [raw/p.pdf, raw/web/b c.md]"],
		['sources:\n- "[[a]]"', "raw/web/b c.md#H", 'sources:\n- "[[a]]"\n- "[[b c#H]]"'],
		['sources: ["[[raw/a]]"]', "raw/p.pdf", 'sources: ["[[raw/a]]", "[[raw/p.pdf]]"]'],
		[
			'sources: ["[a](../raw/a.md)"]',
			"b c",
			'sources: ["[a](../raw/a.md)", "[b c](../raw/web/b%20c.md)"]',
		],
		["Source: raw/a.md", "raw/p.pdf", "Source: [raw/a.md, raw/p.pdf]"],
		['sources: ["[[b c]]"]', "raw/web/b c.md", 'sources: ["[[b c]]"]'],
		["sources: [a.md]", "raw/p.pdf (p. 3)", "sources: [a.md, raw/p.pdf (p. 3)]"],
		["sources: [raw/a.md]", "https://a.org/x", "sources: [raw/a.md, https://a.org/x]"],
		["sources: [raw/a.md]", "diary", "sources: [raw/a.md, diary]"],
		["tags: [a]", "raw/a.md", "tags: [a]\nsources: [raw/a.md]"],
	])("to %j adds %s in the page's own form", async (yaml, add_source, expected) => {
		expect(await edited(`---\n${yaml}\n---\n`, { add_source }, SOURCES)).toBe(
			`---\n${expected}\n---\n`,
		);
	});

	test("takes an entry of the open ingest", async () => {
		const text = page("A", "", { sources: '["[[raw/a]]"]' });
		const vault = await newWiki({
			[PATH]: text,
			"raw/a.md": "A",
			"inbox.md": "---\n\nA thought\n",
		});
		const [{ source }] = (await vault.call("prepare_ingest")).entries;
		const { issues } = await vault.call("edit", { path: PATH, add_source: source });

		expect(vault.disk.text(PATH)).toContain(`"[[${source.replace(".md", "")}]]"]`);
		expect(issues).toEqual([]);
	});
});

describe("the updated key", () => {
	test.each([
		["updated: 2020-01-01 # keep", "updated: 2026-12-25 # keep"],
		["Updated: '2020-01-01T09:30'", "Updated: '2026-12-25T12:00'"],
		['updated: "[[2020-01-01]]"', 'updated: "[[2026-12-25]]"'],
		["updated:", "updated: 2026-12-25"],
		["created: 2020-01-01", "created: 2020-01-01"],
	])("%s follows a change to the body", async (was, is) => {
		expect(await edited(`---\n${was}\n---\n`, { append: "x" })).toBe(`---\n${is}\n---\n\nx\n`);
	});

	test.each([
		{ properties: "tags: [a]" },
		{ old_text: "one thing", new_text: "one thing" },
		{ append: "x", properties: "updated: 2026-12-01" },
	])("stays after %j", async (input) => {
		expect(await edited(page("A"), input)).toContain("updated: 2026-12-01");
	});

	test("a stale page stays stale until its body is revised", async () => {
		const vault = await newWiki({
			"raw/s.md": "One",
			[PATH]: page("A", "", { sources: "raw/s.md" }),
		});

		await vault.issues();
		vault.disk.write("raw/s.md", "Two");
		await vault.call("edit", { path: PATH, properties: "tags: [a]" });
		expect(await vault.issues("stale-pages")).toHaveLength(1);

		await vault.call("edit", { path: PATH, append: "It is two now." });
		expect(await vault.issues("stale-pages")).toEqual([]);
	});
});

describe("one call", () => {
	const MIXTURE = {
		old_text: "one thing",
		new_text: "a thing",
		append: "See [[Gone]].",
		properties: "maturity: working",
		add_source: "https://b.org",
		summary: "All about A",
	};

	test("makes any mixture, and reports as a write does", async () => {
		const vault = await newWiki({ [PATH]: page("A") });
		const result = await vault.call("edit", { path: "[[A]]", ...MIXTURE });

		expect(result).toMatchObject({ path: PATH, changed: true, dead_wikilinks: ["Gone"] });
		expect(result).not.toHaveProperty("revision");
		expect(vault.disk.text(PATH)).toMatch(/working[^]*b\.org[^]*12-25[^]*a thing[^]*Gone/);
		expect(vault.disk.text("wiki/index.md")).toContain("All about A");
	});

	test("makes none of it when one part fails", async () => {
		expect((await refusal(page("A"), { ...MIXTURE, properties: "a: [" })).code).toBe(
			"invalid_input",
		);
	});

	test("checks a revision that it is given, and answers with the next", async () => {
		const vault = await newWiki({ [PATH]: "Old" });
		const { revision } = await vault.call("read", { path: PATH });
		const result = await vault.call("edit", { path: PATH, append: "x", revision });

		expect(result.revision).toBe((await vault.call("read", { path: PATH })).revision);
		expect((await vault.fail("edit", { path: PATH, append: "x", revision })).code).toBe("conflict");
	});

	test("finds a name in NFD, and keeps markup in a summary as text", async () => {
		const vault = await newWiki({ "wiki/Café.md": "Old\n" });
		const path = "wiki/Café.md".normalize("NFD");

		await vault.call("edit", { path, append: "New", summary: "a]] | b\n<script>" });

		expect(vault.disk.text("wiki/Café.md")).toBe("Old\n\nNew\n");
		expect(vault.disk.text("wiki/index.md")).toContain("a\\]\\] \\| b \\<script>");
	});

	test("never runs properties that open with ---js", async () => {
		const text = "---js\n{ title: (globalThis.sparksRan = true) }\n---\n";

		expect(await edited(text, { append: "x", properties: "a: 1" })).toContain(text);
		expect(globalThis).not.toHaveProperty("sparksRan");
	});

	test("takes blanks for arguments that were not given", async () => {
		const blanks = { old_text: "", new_text: "", heading: "", properties: " ", revision: "" };

		expect(await edited("Old\n", { ...blanks, append: "x" })).toBe("Old\n\nx\n");
	});

	test.each([
		[{}, "invalid_input"],
		[{ apend: "x" }, "invalid_input"],
		[{ old_text: "Old" }, "invalid_input"],
		[{ new_text: "x" }, "invalid_input"],
		[{ old_text: "Old", new_text: "x", heading: "H" }, "invalid_input"],
		[{ path: "A#H", append: "x" }, "invalid_input"],
		[{ path: "wiki/Gone.md", append: "x" }, "not_found"],
		[{ path: "B", append: "x" }, "ambiguous"],
		[{ path: "wiki/latin.md", append: "x" }, "unsupported_encoding"],
		[{ path: "raw/s.md", old_text: "Secre", new_text: "x" }, "raw_immutable"],
		[{ path: "Private.md", old_text: "Secrit text", new_text: "x" }, "forbidden"],
		[{ path: "inbox.md", append: "x" }, "forbidden"],
		[{ path: "Sparks.md", properties: "writable: [raw]" }, "forbidden"],
		[{ append: "<!-- sparks:begin a -->\nx\n<!-- sparks:end a -->" }, "forbidden"],
	])("%j is refused", async (input, code) => {
		const failure = await refusal("Old", input, {
			"wiki/x/B.md": "",
			"wiki/y/B.md": "",
			"wiki/latin.md": Uint8Array.of(0x63, 0xe9),
			"raw/s.md": "Secret text",
			"Private.md": "Secret text",
		});

		expect(failure.code).toBe(code);
		expect(JSON.stringify(failure)).not.toContain("Secret");
	});
});

test("an edit changes only its own bytes", async () => {
	const vault = await newWiki();
	const line = fc.constantFrom(
		...["", "Prose é 😀", "- item", "  - nested", "## H", "| a |", "|---|", "```", "[^1]: note"],
		...["> quote", "***", "$$", "\ttab  ", "[[Link]]"],
	);
	const lines = fc
		.array(fc.tuple(line, fc.constantFrom("\n", "\r\n")), { maxLength: 12 })
		.map((pairs) => pairs.flat().join(""));
	const top = fc
		.constantFrom("", "\ufeff")
		.map((bom) => `${bom}---\nd:   'x' # keep\r\nk: v\n---\n`);

	await fc.assert(
		fc.asyncProperty(top, lines, lines, fc.string(), async (head, above, below, new_text) => {
			const text = `${head}${above}MARK${below}`;

			const after = async (input: object) => {
				vault.disk.write(PATH, text);
				await vault.call("edit", { path: PATH, ...input });

				return vault.disk.text(PATH);
			};

			const old_text = `${above}MARK`.replaceAll("\r\n", "\n");
			const replaced = await after({
				old_text,
				new_text: old_text.replace("MARK", () => new_text),
			});

			expect(replaced).toBe(head + above + new_text + below);
			expect(await after({ properties: "k: w" })).toBe(text.replace("k: v", "k: w"));

			const [start, end] = (await after({ append: "- NEW" })).split("- NEW");
			const [kept, rest] = [start.trimEnd(), end.trimStart()];

			expect(text.startsWith(kept) && text.endsWith(rest)).toBe(true);
			expect(text.slice(kept.length, text.length - rest.length).trim()).toBe("");
			expect(start.length + end.length).toBeGreaterThan(text.length);
		}),
		propertyRuns(40),
	);
});
