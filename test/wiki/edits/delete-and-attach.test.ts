import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/vault/limits";
import { newWiki } from "../../support/test-vault";

const HISTORY = ".sparks/device-a/history/00000001.jsonl";

describe("delete", () => {
	test("reports the notes that link to the page, and keeps its text in the history", async () => {
		const others = {
			"wiki/B.md": "[t](A.md)",
			"wiki/C.md": "---\nsources: [wiki/A.md]\n---\n",
			"wiki/Code.md": "`[[A]]`",
			"raw/s.md": "[[A]]",
			"Diary.md": "[[A]]",
		};
		const vault = await newWiki({ "wiki/A.md": "\ufeffSee [[A]]\r\n", ...others });

		expect(await vault.call("delete", { path: "A" })).toEqual({
			path: "wiki/A.md",
			inbound_wikilinks: ["raw/s.md", "wiki/B.md", "wiki/C.md"],
			inbound_private: 1,
		});
		expect(vault.disk.text("wiki/A.md")).toBeUndefined();
		expect(vault.disk.notes()).toMatchObject(others);
		expect(JSON.parse(vault.disk.text(HISTORY).split("\n").at(-1))).toMatchObject({
			action: "delete",
			files: [{ path: "wiki/A.md", before: "\ufeffSee [[A]]\r\n", after: null }],
		});
	});

	test("keeps all of a large attachment in the history", async () => {
		const picture = Buffer.alloc(100_000, 1);
		const profile = '---\nwritable: ["*.png"]\n---\n';
		const vault = await newWiki({ "Sparks.md": profile, "wiki/p.png": picture });

		await vault.call("delete", { path: "wiki/p.png" });

		expect(vault.disk.text(HISTORY).includes(picture.toString("base64"))).toBe(true);
	});

	test("that is sent twice does not go on to a namesake", async () => {
		const vault = await newWiki({ "wiki/A.md": "", "wiki/old/wiki/A.md": "Kept" });

		await vault.call("delete", { path: "wiki/A.md" });

		expect((await vault.fail("delete", { path: "wiki/A.md" })).code).toBe("not_found");
	});

	test.each([
		["raw/s.md", "raw_immutable"],
		["Diary.md", "forbidden"],
		["inbox.md", "forbidden"],
		["Sparks.md", "forbidden"],
		["wiki/index.md", "forbidden"],
		["wiki/p.png", "forbidden"],
		["../x.md", "forbidden"],
		["wiki", "not_found"],
		["A", "ambiguous"],
		["wiki/x/A.md#Heading", "invalid_input"],
	])("refuses %s", async (path, code) => {
		const paths = ["raw/s.md", "Diary.md", "wiki/p.png", "wiki/x/A.md", "wiki/y/A.md"];
		const vault = await newWiki(Object.fromEntries(paths.map((each) => [each, "Text"])));
		const before = vault.disk.notes();

		expect((await vault.fail("delete", { path })).code).toBe(code);
		expect(vault.disk.notes()).toEqual(before);
	});
});

describe("attach", () => {
	const path = "raw/papers/p.pdf";
	const bytes = Buffer.from(Array.from({ length: 256 }, (_, at) => 255 - at));
	const base64 = bytes.toString("base64");

	test.each([
		["base64", base64],
		["wrapped lines", base64.replace(/.{60}/g, "$&\r\n")],
		["a data URL", `data:application/pdf;base64,${base64}`],
		["the alphabet of addresses", bytes.toString("base64url")],
	])("makes a source of %s, byte for byte", async (_, given) => {
		const vault = await newWiki();

		expect(await vault.call("attach", { path, base64: given })).toEqual({
			path,
			bytes: 256,
			created: true,
		});
		expect(bytes.equals(vault.disk.files.get(path).bytes)).toBe(true);
		expect(JSON.stringify((await vault.call("prepare_ingest")).new_sources)).toContain(path);
	});

	test("is safe to retry", async () => {
		const vault = await newWiki({ [path]: bytes });

		expect(await vault.call("attach", { path, base64 })).toMatchObject({ created: false });
	});

	test.each([
		[{ path, base64: "AAAA" }, "raw_immutable"],
		[{ path: "raw/inbox/2026-01-01.md", base64 }, "raw_immutable"],
		[{ path: "raw/papers/P.pdf", base64 }, "conflict"],
		[{ path: "wiki/p.pdf", base64 }, "forbidden"],
		[{ path: "raw/../p.pdf", base64 }, "forbidden"],
		[{ path: "raw/q.pdf", file: "q.pdf" }, "forbidden"],
		[{ path: "raw/q.pdf", file: "q.pdf", base64 }, "invalid_input"],
		[{ path: "raw/q.pdf", base64: "not base64!" }, "invalid_input"],
		[{ path: "raw/q.pdf" }, "invalid_input"],
		[{ path: "raw/papers/", base64 }, "invalid_input"],
		[{ path: "raw/a:b.pdf", base64 }, "invalid_input"],
	])("refuses case %#", async (input, code) => {
		const vault = await newWiki({ [path]: bytes });
		const before = vault.disk.notes();

		expect((await vault.fail("attach", input)).code).toBe(code);
		expect(vault.disk.notes()).toEqual(before);
	});

	test("refuses a file over the limit", async () => {
		const vault = await newWiki();
		const huge = Buffer.alloc(LIMITS.attachmentBytes + 1).toString("base64");

		expect((await vault.fail("attach", { path, base64: huge })).code).toBe("too_large");
	});
});
