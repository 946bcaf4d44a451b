import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { sourceText } from "../../../src/wiki/pages/source-text";
import { readWithPdfJs } from "../../../src/wiki/pdf/pdf-js";
import { importPdfJs } from "../../stand-in/node/pdf-js";
import { ENCRYPTED, latin, samplePdf, SCAN } from "../../support/sample-pdf";
import { newWiki, PERSON } from "../../support/test-vault";

const PAPER = samplePdf([latin("The \\256rst page."), SCAN, latin("The third page.")]);

const pdfJs = await importPdfJs();
const withPdfJs = (request) => readWithPdfJs(pdfJs, "/lib/pdfjs/cmaps/", request);

async function wikiWith(pdf, read = withPdfJs) {
	const vault = await newWiki({ "raw/p.pdf": pdf });

	vault.host.pdf = { read: vi.fn(read) };

	return { ...vault, read: (path = "p.pdf", more = {}) => vault.call("read", { path, ...more }) };
}

describe("reading a PDF", () => {
	it("gives its text by page", async () => {
		expect(await (await wikiWith(PAPER)).read()).toEqual({
			path: "raw/p.pdf",
			page: 1,
			pages: 3,
			content:
				"[Page 1]\nThe first page.\n\n[Page 2: no text layer]\n\n[Page 3]\nThe third page.\n\n",
			revision: expect.any(String),
		});
	});

	it("gives the page that a link or a heading names", async () => {
		const { read } = await wikiWith(PAPER);
		const third = {
			path: "raw/p.pdf",
			page: 3,
			pages: 3,
			content: "[Page 3]\nThe third page.\n\n",
		};

		expect(await read("raw/p.pdf#page=3")).toEqual(third);
		expect(await read("![[p.pdf#page=3&selection=4,0,4,9|a quote]]")).toEqual(third);
		expect(await read("p.pdf#page=3-99")).toEqual(third);
		expect(await read("p.pdf", { heading: "Page 3" })).toEqual(third);
		expect((await read("p.pdf#height=400")).content).toContain("[Page 1]");
		expect((await read("p.pdf#page=2")).notice).toMatch(/at page 2 has no text layer/);
	});

	it.each([
		["page=4", "not_found", "has 3 pages"],
		["page=0", "not_found", "counted from 1"],
		["page=x", "invalid_input", "#page=3"],
		["Methods", "invalid_input", "is read by page"],
	])("refuses #%s", async (subpath, code, advice) => {
		const { fail } = await wikiWith(PAPER);

		expect(await fail("read", { path: `p.pdf#${subpath}` })).toMatchObject({
			code,
			error: expect.stringContaining(advice),
		});
	});

	it("is bounded, and its cursor leads through all of it unless the file changes", async () => {
		const pages = Array.from({ length: 20 }, (_, n) =>
			latin(...Array(40).fill(`Words that fill page ${n + 1}`)),
		);
		const { read, call, fail, disk } = await wikiWith(samplePdf(pages));
		const parts = [await read()];

		while (parts.at(-1).next_cursor)
			parts.push(await read("p.pdf", { cursor: parts.at(-1).next_cursor }));

		expect(parts.map((part) => JSON.stringify(part).length <= 10_000)).toEqual([true, true]);
		expect(parts[1].content).toMatch(new RegExp(`^\\D*${parts[1].page}\\b`));
		expect(parts.map(({ content }) => content).join("")).toBe(
			(await call("read", { path: "p.pdf" }, PERSON)).content,
		);

		disk.write("raw/p.pdf", PAPER);
		expect((await fail("read", { path: "p.pdf", cursor: parts[0].next_cursor })).code).toBe(
			"conflict",
		);
	});

	it.each([
		["a scan", samplePdf([SCAN, SCAN]), "has no text layer"],
		["an encrypted file", samplePdf([latin("Secret")], { trailer: ENCRYPTED }), "is encrypted"],
		["a file that was cut short", PAPER.slice(0, 200), "is damaged"],
		["a web page saved under that name", "<html>Not found</html>", "is damaged"],
		["an empty file", "", "is damaged"],
	])("says so of %s", async (_, pdf, notice) => {
		expect(await (await wikiWith(pdf)).read()).toEqual({
			path: "raw/p.pdf",
			content: "",
			notice: expect.stringContaining(notice),
		});
	});

	it("gives what it can of a file with a damaged page", async () => {
		const { read } = await wikiWith(samplePdf([latin("Whole."), null]));

		expect((await read()).content).toBe("[Page 1]\nWhole.\n\n[Page 2: damaged]\n\n");
	});

	it("gives up on a reader that stalls or fails, and tries again the next time", async () => {
		const { read, fail, host, disk } = await wikiWith(PAPER);

		host.pdf.read.mockImplementationOnce(() => new Promise(() => disk.clock.advance(30_000)));
		expect((await read()).notice).toContain("took too long");
		expect(host.pdf.read.mock.calls[0][0].signal.aborted).toBe(true);

		host.pdf.read.mockRejectedValueOnce(new Error("No worker."));
		expect((await fail("read", { path: "p.pdf" })).code).toBe("io_error");
		expect((await read()).pages).toBe(3);
	});

	it("never opens one that agents may not reach", async () => {
		const { fail, host, disk } = await wikiWith(PAPER);

		disk.write("private/tax.pdf", PAPER);
		expect((await fail("read", { path: "private/tax.pdf" })).code).toBe("forbidden");
		expect(host.pdf.read).not.toHaveBeenCalled();
	});
});

describe("the extracted text", () => {
	it("is kept by hash, across a rename and a restart, until no source has that hash", async () => {
		const { read, host, disk, restart } = await wikiWith(PAPER);
		const kept = () => [...disk.cache.keys()].filter((key) => key.startsWith("pdf-"));

		await Promise.all([read(), read("p.pdf#page=3")]);
		disk.rename("raw/p.pdf", "raw/q.pdf");

		const again = await restart();

		again.host.pdf = host.pdf;
		expect((await again.call("read", { path: "q.pdf" })).content).toContain("third");
		expect(host.pdf.read).toHaveBeenCalledTimes(1);

		disk.write("raw/q.pdf", samplePdf([latin("Revised.")]));
		expect((await again.call("read", { path: "q.pdf" })).content).toContain("Revised.");
		expect(kept()).toHaveLength(1);
	});
});

describe("sourceText", () => {
	it("gives the bare text of any source or part of one, or says that it has none", async () => {
		const { engine, disk } = await wikiWith(PAPER);
		const operation = { input: z.object({}), set: "wiki", access: "read", freshness: "watch" };
		const of = (given) =>
			engine.run({ ...operation, run: (wiki) => sourceText(wiki, given) }, {}, PERSON);

		disk.write("raw/a.md", "# A\nOne\n# B\nTwo\n");
		disk.write("raw/a.png", new Uint8Array([137, 80, 78, 71, 0, 0, 0, 1]));

		expect((await of("p.pdf")).text).toBe("The first page.\n\nThe third page.");
		expect((await of("p.pdf#page=3")).text).toBe("The third page.");
		expect((await of("raw/a.md#B")).text).toBe("# B\nTwo\n");
		expect(await of("a.png")).toEqual({
			path: "raw/a.png",
			notice: expect.stringContaining("no text"),
		});
	});
});
