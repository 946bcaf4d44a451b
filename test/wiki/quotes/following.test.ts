import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { defineOperation } from "../../../src/operations/operation";
import { readWithPdfJs } from "../../../src/wiki/pdf/pdf-js";
import { Comparer } from "../../../src/wiki/quotes/comparer";
import { quotesOfSource } from "../../../src/wiki/quotes/page-quotes";
import { importPdfJs } from "../../stand-in/node/pdf-js";
import { propertyRuns } from "../../support/property-runs";
import { latin, samplePdf, SCAN } from "../../support/sample-pdf";
import { newWiki, openVault, page, PERSON } from "../../support/test-vault";

const CHECK = "unverified-quotes";
const words = (percent: number) => `revenue rose ${percent}% on strong demand`;

const quoting = (percent: number, source: string) =>
	page("A", `She said "${words(percent)}".`, { sources: `["${source}"]` });

describe("the finding", () => {
	it("follows the source and the page", async () => {
		const vault = await newWiki({ "raw/r.md": words(5), "wiki/A.md": quoting(50, "raw/r.md") });

		expect(await vault.issues(CHECK)).toEqual([
			{
				check: CHECK,
				path: "wiki/A.md",
				line: 12,
				severity: "warning",
				message: `quotation not found in raw/r.md: "${words(50)}". The nearest words there are "${words(5)}". Quote those, or paraphrase.`,
				target: words(50),
				fixable: false,
			},
		]);

		vault.disk.write("raw/r.md", words(50));
		expect(await vault.issues(CHECK)).toEqual([]);

		const edit = { path: "wiki/A.md", old_text: "50%", new_text: "6%" };

		expect((await vault.call("edit", edit)).unverified_quotes).toMatchObject([{ quote: words(6) }]);
	});

	it("is not worked out again after a restart", async () => {
		const first = await newWiki({ "raw/r.md": words(5), "wiki/A.md": quoting(50, "raw/r.md") });
		const issues = await first.issues(CHECK);
		const second = await first.restart();
		const compare = vi.spyOn(Comparer.prototype, "compare");

		expect(await second.issues(CHECK)).toEqual(issues);
		expect(compare).not.toHaveBeenCalled();

		second.disk.write("raw/r.md", words(6));
		await second.issues(CHECK);
		expect(compare).toHaveBeenCalled();
	});

	it("equals a rebuild after any changes and restarts", async () => {
		const summary = (sources) => page("S", "", { type: "summary", sources });
		const saved = (url, percent) => `---\nurl: ${url}\n---\n${words(percent)}`;

		const versions = {
			"raw/r.md": [words(5), words(6), saved("https://a.org/x-y", 6), saved("x-y", 6)],
			"raw/deep/r.md": [words(5), words(7), saved("https://a.org/x-y/2", 5)],
			"raw/S.txt": [words(5), words(8)],
			"wiki/S.md": [
				summary("[r.md]"),
				summary(null),
				summary("[https://a.org/x-y]"),
				page("S"),
				`${summary(null)}See [[r]].`,
			],
			"wiki/A.md": ["r.md", "[[S]]", "https://a.org/x-y", "raw/deep"].map((each) =>
				quoting(5, each),
			),
			"wiki/B.md": [`In [[S]] she said "${words(5)}".`, `She said "${words(6)}".\n\nSee [[S]].`],
		};

		const step = fc.tuple(fc.constantFrom(...Object.keys(versions)), fc.nat(5), fc.boolean());

		await fc.assert(
			fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
				let vault = await newWiki();

				for (const [path, version, restarts] of steps) {
					if (restarts) vault = await vault.restart();

					if (versions[path][version]) vault.disk.write(path, versions[path][version]);
					else vault.disk.remove(path);

					const rebuilt = openVault({ ...vault.disk.notes(), ...textFile(vault, "raw/S.txt") });

					expect(await vault.issues(CHECK)).toEqual(await rebuilt.issues(CHECK));
					await rebuilt.engine.close();
				}
			}),
			propertyRuns(4),
		);
	});
});

const textFile = ({ disk }, path) => (disk.text(path) ? { [path]: disk.text(path) } : {});

it("checks a prepared entry before and after it is archived, and not its neighbour", async () => {
	const vault = await newWiki();

	vault.disk.append("inbox.md", `\n${words(5)}\n\n---\n\n${words(6)}\n`);

	const [{ source }] = (await vault.call("prepare_ingest")).entries;
	const write = (path, percent) => vault.call("write", { path, content: quoting(percent, source) });

	expect(await write("wiki/A.md", 5)).toMatchObject({ unverified_quotes: [] });
	expect((await write("wiki/B.md", 6)).unverified_quotes).toMatchObject([
		{ source, nearest: words(5) },
	]);

	const issues = await vault.issues(CHECK);

	await vault.call("finalize_ingest");

	expect(issues).toMatchObject([{ path: "wiki/B.md" }]);
	expect(await vault.issues(CHECK)).toEqual(issues);
});

it("bounds a write's result, and gives the totals", async () => {
	const vault = await newWiki({ "raw/r.md": words(5) });
	const lines = Array.from(
		{ length: 200 },
		(_, at) => `She said "${words(at + 10)}" (${at % 2 ? "raw/r.md" : "https://a.org/b"}).`,
	);
	const result = await vault.call("write", {
		path: "wiki/A.md",
		content: page("A", lines.join("\n\n")),
	});

	expect(result).toMatchObject({ unverified_quotes_total: 100, unchecked_quotes_total: 100 });
	expect(JSON.stringify(result).length).toBeLessThan(10_000);
});

it("lists the quotations that rest on a source", async () => {
	const vault = await newWiki({
		"raw/r.md": words(5),
		"raw/s.md": words(6),
		"wiki/A.md": quoting(5, "raw/r.md"),
		"wiki/B.md": quoting(6, "raw/r.md"),
		"wiki/C.md": quoting(6, "raw/s.md"),
	});

	const resting = defineOperation({
		...{ name: "resting", title: "", description: "", input: z.strictObject({}) },
		...({ set: "wiki", access: "read", freshness: "sweep" } as const),
		run: (wiki) => quotesOfSource(wiki, "raw/r.md"),
	});

	expect(await vault.engine.run(resting, {}, PERSON)).toMatchObject([
		{ path: "wiki/A.md", line: 12, status: "verified" },
		{ path: "wiki/B.md", line: 12, status: "unverified" },
	]);
});

describe("a PDF", async () => {
	const pdfJs = await importPdfJs();

	async function wikiWith(files, afterEach = (_vault) => {}) {
		const vault = await newWiki(files);

		vault.host.pdf = {
			read: vi.fn(
				(request) => (afterEach(vault), readWithPdfJs(pdfJs, "/lib/pdfjs/cmaps/", request)),
			),
		};

		await vault.call("scan");

		return vault;
	}

	it("is read for the write that quotes it, and a scan proves nothing", async () => {
		const vault = await wikiWith({
			"raw/p.pdf": samplePdf([latin("Our revenue rose 5% on"), latin("strong demand.")]),
			"raw/scan.pdf": samplePdf([SCAN]),
			"raw/half.pdf": samplePdf([latin(words(5)), SCAN]),
		});

		const write = (name, percent, source) =>
			vault.call("write", { path: `wiki/${name}.md`, content: quoting(percent, source) });

		const unreadable = { unchecked_quotes: [{ reason: "its source cannot be read as text" }] };

		expect(await write("A", 5, "p.pdf#page=1")).not.toHaveProperty("unchecked_quotes");
		expect(await write("B", 50, "p.pdf")).toMatchObject({
			unverified_quotes: [{ nearest: words(5) }],
		});
		expect(await write("C", 50, "scan.pdf")).toMatchObject(unreadable);
		expect(await write("D", 50, "half.pdf")).toMatchObject(unreadable);
		expect(await vault.issues(CHECK)).toMatchObject([{ path: "wiki/B.md" }]);
	});

	it("holds up no brief, and lint reads only a few at a time", async () => {
		const files = [1, 2, 3].flatMap((at) => [
			[`raw/p${at}.pdf`, samplePdf([latin(words(at))])],
			[`wiki/P${at}.md`, quoting(50, `raw/p${at}.pdf`)],
		]);

		let spent = 0;
		const vault = await wikiWith(Object.fromEntries(files), () => (spent += 1_500));

		vault.host.clock.elapsed = () => spent;
		await vault.call("brief");
		expect(vault.host.pdf.read).not.toHaveBeenCalled();

		expect(await vault.call("lint", { check: CHECK })).toMatchObject({
			total: 2,
			sources_to_read: 1,
		});
		expect(await vault.issues(CHECK)).toHaveLength(3);
	});
});
