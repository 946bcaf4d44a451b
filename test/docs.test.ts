import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { referenceText } from "../scripts/reference";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PAGES = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));

const withoutCode = (text) => text.replace(/^```[^]*?^```/gm, "");

function linksIn(path) {
	const prose = withoutCode(readFileSync(path, "utf8")).replace(/(`+).*?\1/g, "");

	return [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, target]) => target);
}

/** As GitHub makes them. */
function anchorsIn(path) {
	return [...withoutCode(readFileSync(path, "utf8")).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
		heading
			.toLowerCase()
			.replace(/[^\w -]/g, "")
			.replaceAll(" ", "-"),
	);
}

it("the reference is what the catalogue says (npm run docs writes it)", async () => {
	await expect(referenceText()).toMatchFileSnapshot(join(ROOT, "docs/reference.md"));
});

it("every link in the docs leads to a file, and to a heading in it", () => {
	const dead = ["README.md", ...PAGES.map((name) => `docs/${name}`)].flatMap((page) =>
		linksIn(join(ROOT, page))
			.filter((link) => {
				const [file, anchor] = link.split("#");
				const target = file ? join(ROOT, dirname(page), file) : join(ROOT, page);

				return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
			})
			.map((link) => `${page}: ${link}`),
	);

	expect(dead).toEqual([]);
});

it("the README lists every page", () => {
	const listed = linksIn(join(ROOT, "README.md"));

	expect(PAGES.filter((name) => !listed.includes(`docs/${name}`))).toEqual([]);
});
