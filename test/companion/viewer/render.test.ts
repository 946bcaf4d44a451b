import fc from "fast-check";
import { JSDOM } from "jsdom";
import { describe, expect, it } from "vitest";
import { renderBody, renderValue } from "../../../src/companion/viewer/markdown/render";
import { propertyRuns } from "../../support/property-runs";

/** Every link leads to a file of its own name, but for one. */
const resolver = {
	ofLink: (link) =>
		link === "Gone"
			? { kind: "broken", url: "/missing" }
			: { kind: "file", path: link, url: `/note/${link}` },
};

const markup = (text) => renderBody(text, resolver).body.markup.trim();
const all = (text, selector) => [...JSDOM.fragment(markup(text)).querySelectorAll(selector)];
const texts = (text, selector) => all(text, selector).map((each) => each.textContent.trim());

describe("a note's text", () => {
	it.each([
		["[[Rye]]", '<a class="file" href="/note/Rye">Rye</a>'],
		["[[Rye|the grain]]", '<a class="file" href="/note/Rye">the grain</a>'],
		["[[Rye#Uses]]", '<a class="file" href="/note/Rye#Uses">Rye › Uses</a>'],
		["[a](My%20rye.md)", '<a class="file" href="/note/My rye.md">a</a>'],
		["[a](https://example.com)", '<a class="web" href="https://example.com">a</a>'],
		["![[Rye]]", '<a class="file embed" href="/note/Rye">Rye</a>'],
		["![[a b.png|300]]", '<img src="/file/a%20b.png" alt="a b.png" width="300">'],
		["![A loaf|20x10](a.png)", '<img src="/file/a.png" alt="A loaf" width="20">'],
		["`[[Rye]]` index.md", "<code>[[Rye]]</code> index.md"],
		["#grain/rye", '<a class="tag" href="/pages?tag=grain%2Frye">#grain/rye</a>'],
		["==hot==", "<mark>hot</mark>"],
		["a<br>b <b>c</b>", "a<br>\nb &lt;b&gt;c&lt;/b&gt;"],
		["$5 to $10, and $a*b*c$", '$5 to $10, and <code class="maths">a*b*c</code>'],
	])("%s is rendered", (text, expected) => {
		expect(markup(text)).toBe(`<p>${expected}</p>`);
	});

	it("marks a broken link, and a broken embed", () => {
		expect(texts("[[Gone]] [[Rye]] ![[Gone]]", "a.broken")).toEqual(["Gone", "Gone"]);
	});

	it("hides comments, but not in code, and keeps the text around them", () => {
		const text = [
			"a %%no%% b <!-- no --> `%%c%%`",
			"%%\nno\n\nno\n%% d",
			"<!-- no\n\nno --> e",
			"> f\n> %%\n> no\n> %%",
			"```\n%%\ng\n```",
			"%%\nno, to the end",
		].join("\n\n");

		const shown = JSDOM.fragment(markup(text)).textContent.replace(/\s+/g, " ").trim();

		expect(shown).toBe("a b %%c%% d e f %% g");
	});

	it("has callouts that nest and fold", () => {
		const text = "> [!TIP] Go *early*\n> Body\n> > [!faq]-\n> > Inner\n\n> Plain";

		expect(texts(text, ".callout.good > .callout-title em")).toEqual(["early"]);
		expect(texts(text, ".good > details.caution:not([open]) > *")).toEqual(["Faq", "Inner"]);
		expect(texts(text, "blockquote")).toEqual(["Plain"]);
	});

	it("has task lists that cannot be ticked", () => {
		const text = "- [ ] Buy [[Rye]]\n- [x] Bake\n- [x](a.md)";

		expect(texts(text, ".task")).toEqual(["Buy Rye", "Bake"]);
		expect(all(text, "input:disabled").map((box) => box.checked)).toEqual([false, true]);
	});

	it("has tables that are aligned without a style attribute", () => {
		const text = "| a | b |\n|---|--:|\n| [[Rye\\|rye]] | 2 |";

		expect(texts(text, "td a, td.align-right")).toEqual(["rye", "2"]);
		expect(all(text, "[style]")).toEqual([]);
	});

	it("has footnotes that lead there and back", () => {
		const text = "A claim.[^a]\n\n[^a]: [[Rye]]";
		const [there, back] = all(text, "a[href^='#']").map((link) => link.getAttribute("href"));

		expect(texts(text, `li[id='${there.slice(1)}'] a.file`)).toEqual(["Rye"]);
		expect(texts(text, `[id='${back.slice(1)}']`)).toEqual(["1"]);
	});

	it("leaves footnotes past its limits as text", () => {
		const label = "x".repeat(300);

		expect(markup(`[^${label}]\n\n[^${label}]: Note`)).toBe(`<p>[^${label}]</p>`);
		expect(markup(`${"^[a] ".repeat(2_000)}^[last]`)).toContain("</sup> ^[last]</p>");
	});

	it("keeps a block of maths whole", () => {
		expect(texts("So\n$$\na\n- b\n$$\nends", "pre.maths, p")).toEqual(["So", "a\n- b", "ends"]);
	});

	it.each([
		["Text ^Id", "P"],
		["- one\n- two ^id", "LI"],
		["> Quote\n\n^id", "BLOCKQUOTE"],
		["| a |\n|---|\n| b |\n^id", "TABLE"],
		["## Heading ^id", "SPAN"],
	])("gives the block id in %j to a %s", (text, tag) => {
		expect(all(text, "[id='^id']").map(({ tagName }) => tagName)).toEqual([tag]);
		expect(JSDOM.fragment(markup(text)).textContent).not.toContain("^");
	});

	it("gives its opening heading apart, and an outline of the rest", () => {
		const { opening, outline, body } = renderBody("# Top\n## *Über* uns\n## Über uns", resolver);

		expect(opening.text).toBe("Top");
		expect(body.markup).not.toContain("Top");
		expect(outline).toEqual([
			{ level: 2, text: "Über uns", anchor: "über-uns" },
			{ level: 2, text: "Über uns", anchor: "über-uns_2" },
		]);
	});

	it("offers an image on the web as a link, and never nests one link in another", () => {
		const image = "![Cat](https://example.com/cat.png)";

		expect(texts(image, "a[href$='cat.png']")).toEqual(["Image on example.com: Cat"]);
		expect(markup(`[${image}](https://example.com)`).match(/<a |<img/g)).toEqual(["<a "]);
	});

	it("never becomes script, a style, or a request to another host", () => {
		const address = fc.constantFrom(
			...[
				"javascript:alert(1)",
				"JaVaScRiPt:x",
				"java&#9;script:x",
				"< javascript:x>",
				"file:///a",
			],
			...["data:text/html,x", "data:image/svg+xml,x", "//example.com/a.png", '"onload="x', "a.png"],
		);

		const piece = fc.oneof(
			fc.constantFrom("<script>", "<img src=x onerror=x>", "\n", "\n\n", "> [!", "[[", "]]", "|"),
			fc.constantFrom(
				"[",
				"]",
				"![",
				"^[",
				"[^1]",
				"\n[^1]: ",
				"# ",
				"```",
				'"',
				"$",
				"[r]",
				"![r]",
			),
			address.chain((to) =>
				fc.constantFrom(`[a](${to})`, `![a](${to})`, `](${to})`, `<${to}>`, `\n\n[r]: ${to}\n`),
			),
		);

		const safe = "a[href^='/'], a[href^='#'], img[src^='/file/']";

		fc.assert(
			fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
				const text = pieces.join("");
				const page = JSDOM.fragment(markup(text) + renderValue(text, resolver).markup);
				const unsafe = [...page.querySelectorAll("script, [onerror], [onload], [href], [src]")];

				expect(unsafe.filter((each) => !each.matches(safe))).toEqual([]);
				expect(page.querySelector("[onerror], [onload], [style]")).toBeNull();
			}),
			propertyRuns(300),
		);
	});
});
