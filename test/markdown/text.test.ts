import { describe, expect, it } from "vitest";
import {
	decodeText,
	encodeText,
	lineAt,
	lineCounter,
	lineEndingOf,
	withLineEndings,
} from "../../src/markdown/text";

describe("decodeText", () => {
	const texts = ["Café 😀\r\n", "Привет, мир\n", "今天读了一本书。\n很好。\n"];

	it.each(texts)("reads %j in UTF-8 and UTF-16, with or without a mark", (text) => {
		for (const bom of [false, true]) {
			const little = Buffer.from(bom ? `\uFEFF${text}` : text, "utf16le");

			expect(decodeText(encodeText(text, bom))).toEqual({ text, encoding: "utf-8", bom });
			expect(decodeText(little)).toEqual({ text, encoding: "utf-16le", bom });
			expect(decodeText(little.swap16())).toEqual({ text, encoding: "utf-16be", bom });
		}
	});

	it("reads what is not UTF-8 as Windows-1252", () => {
		expect(decodeText(Uint8Array.of(0x93, 0x63, 0xe9, 0x94, 0x80))).toEqual({
			text: "“cé”€",
			encoding: "windows-1252",
			bom: false,
		});
	});

	it.each(["", "a note with one stray \0 in it.", "\x1b[1mbold\x1b[0m"])(
		"keeps %j as UTF-8",
		(text) => {
			expect(decodeText(encodeText(text))).toEqual({ text, encoding: "utf-8", bom: false });
		},
	);

	it.each([
		[
			"an image",
			Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex"),
		],
		["zeros", new Uint8Array(64)],
		["UTF-32", Buffer.from("fffe0000610000006200000063000000", "hex")],
	])("calls %s binary", (_name, bytes) => {
		expect(decodeText(bytes)).toEqual({ text: "", encoding: "binary", bom: false });
	});
});

describe("lines", () => {
	it("finds the prevailing ending", () => {
		expect(["", "a\r\nb\n", "a\r\nb\r\nc\n"].map(lineEndingOf)).toEqual(["\n", "\n", "\r\n"]);
	});

	it("converts mixed endings", () => {
		expect(withLineEndings("a\r\nb\n", "\r\n")).toBe("a\r\nb\r\n");
		expect(withLineEndings("a\r\nb\n", "\n")).toBe("a\nb\n");
	});

	it("counts a line's ending as part of it, in whatever order it is asked", () => {
		const text = "\na\r\n\nb";
		const offsets = [6, 0, 3, 1, 4, 5, 0];

		expect(offsets.map((offset) => lineAt(text, offset))).toEqual([4, 1, 2, 2, 3, 4, 1]);
		expect(offsets.map(lineCounter(text))).toEqual([4, 1, 2, 2, 3, 4, 1]);
	});
});
