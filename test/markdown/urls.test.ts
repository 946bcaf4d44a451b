import { describe, expect, it } from "vitest";
import { findUrls, urlKey } from "../../src/markdown/urls";

describe("findUrls", () => {
	it("keeps a link's label", () => {
		expect(findUrls("[Go](https://go.dev) great")).toEqual([
			{
				url: "https://go.dev",
				start: 5,
				end: 19,
				whole: { start: 0, end: 20 },
				label: "Go",
				image: false,
			},
		]);
	});

	it.each([
		["https://example.com/Go_(game)", ["https://example.com/Go_(game)"]],
		['[a](https://example.com/Go_(game) "t")', ["https://example.com/Go_(game)"]],
		["(see https://example.com/a).", ["https://example.com/a"]],
		["见https://example.com/中文。然后", ["https://example.com/中文"]],
		[
			"<https://example.com/a>, **http://example.com/b**!",
			["https://example.com/a", "http://example.com/b"],
		],
		["https://example.com/?a[]=1[^1]", ["https://example.com/?a[]=1"]],
		["[https://example.com](https://example.com)", ["https://example.com"]],
		[
			"https://example.org/web/https://example.com",
			["https://example.org/web/https://example.com"],
		],
		["https:// and ftp://example.com", []],
	])("finds the URLs of %s", (text, urls) => {
		expect(findUrls(text).map(({ url }) => url)).toEqual(urls);
		expect(findUrls(text).map(({ start, end }) => text.slice(start, end))).toEqual(urls);
	});

	it.each([
		["![a](https://example.com/i)", [true]],
		["https://example.com/i.PNG?w=1", [true]],
		['<img alt="" src="https://example.com/i">', [true]],
		["[![a](https://example.com/i)](https://example.com)", [true, false]],
	])("marks the images of %s", (text, images) => {
		expect(findUrls(text).map(({ image }) => image)).toEqual(images);
	});
});

describe("urlKey", () => {
	it.each([
		["https://example.com/a", "http://WWW.Example.com/a/#top"],
		["https://example.com/?a=1&b=2", "https://example.com:443?b=2&utm_source=x&a=1&fbclid=y"],
		["https://example.com/é_(x)", "https://example.com/%c3%a9_%28x%29"],
		["https://youtu.be/abc", "https://youtu.be/abc?si=1"],
	])("takes %s and %s for one page", (a, b) => {
		expect(urlKey(a)).toBe(urlKey(b));
	});

	it.each([
		["https://example.com/a", "https://example.com/A"],
		["https://example.com/?v=1", "https://example.com/?v=2"],
		["https://example.com/?s=a", "https://example.com/?s=b"],
		["https://example.com", "https://example.com:8080"],
		["not a url", "nor this"],
	])("tells %s from %s", (a, b) => {
		expect(urlKey(a)).not.toBe(urlKey(b));
	});
});
