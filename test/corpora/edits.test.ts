import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { retargetLinks } from "../../src/markdown/edits/edit-links";
import { setProperties } from "../../src/markdown/edits/edit-properties";
import { readFrontmatter } from "../../src/markdown/frontmatter";
import { parseNote } from "../../src/markdown/parse-note";
import { REAL_WIKIS, unpack } from "./real-wikis";

function notesOf(name: string): string[] {
	const root = unpack(name);

	return readdirSync(root, { recursive: true })
		.filter((path) => path.endsWith(".md"))
		.map((path) => readFileSync(join(root, path), "utf8").replace(/^\ufeff/, ""));
}

test.each(REAL_WIKIS)(
	"in %s, an edit to every link and to each note's properties is undone byte for byte",
	(name) => {
		let links = 0;

		for (const text of notesOf(name)) {
			const moved = retargetLinks(text, ({ path }) => ({ path: `moved/${path}` }));
			const back = retargetLinks(moved.text, ({ path }) => ({ path: path.replace("moved/", "") }));
			const { propertyLinks, links: inBody } = parseNote(text);
			const outward = [...propertyLinks, ...inBody].filter(({ link }) => !link.startsWith("#"));

			expect(moved.links).toHaveLength(outward.length);
			expect(back.text).toBe(text);
			links += outward.length;

			if (readFrontmatter(text).state !== "valid") continue;

			expect(setProperties(setProperties(text, { probe: ["a"] }), { probe: null })).toBe(text);
		}

		expect(links).toBeGreaterThan(1_000);
	},
	120_000,
);
