import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { tagsOf } from "../../src/markdown/properties";
import { fileKey, linkKey, resolveLink, splitLink } from "../../src/vault/link-resolver";

const root = join(process.env.SPARKS_CORPORA, "obsidian-recordings");
const load = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

const graph = load("obsidian-tasks", "vault-graph.json");
const pairs = ["obsidian-tasks", "obsidian-day-planner"].flatMap((source) =>
	readdirSync(join(root, source, "pairs")).map((file) => ({
		name: `${source}/${file}`,
		...load(source, "pairs", file),
	})),
);

const spanOf = ({ start, end }) => ({ line: start.line + 1, start: start.offset, end: end.offset });

/** The part of a recorded cache that `NoteMetadata` holds. */
function metadataOf(cache) {
	const references = (list = [], embed) =>
		list.map(({ link, original, position }) => ({ link, original, embed, ...spanOf(position) }));

	return {
		properties: cache.frontmatter,
		propertyLinks: (cache.frontmatterLinks ?? []).map(({ key, link, original }) => ({
			key,
			link,
			original,
		})),
		links: [...references(cache.links, false), ...references(cache.embeds, true)].sort(
			(a, b) => a.start - b.start,
		),
		headings: (cache.headings ?? []).map(({ heading, level, position }) => ({
			text: heading,
			level,
			...spanOf(position),
		})),
		blocks: Object.values(cache.blocks ?? {}).map(({ id, position }) => ({
			id,
			line: position.start.line + 1,
		})),
		tags: (cache.tags ?? []).map(({ tag, position }) => ({
			tag: tag.slice(1),
			line: position.start.line + 1,
		})),
	};
}

function resolve(link, source, files) {
	const { path } = splitLink(link);

	return resolveLink(
		path,
		source,
		files.filter((file) => fileKey(file) === linkKey(path)),
	);
}

describe("the parser, against Obsidian's recorded cache", () => {
	it.each(pairs)("gives the metadata of $name", ({ markdown, cachedMetadata }) => {
		expect(parseNote(markdown)).toEqual(metadataOf(cachedMetadata ?? {}));
	});

	it.each(pairs.filter((pair) => pair.getAllTags))("gives all tags of $name", (pair) => {
		const recorded = new Set(pair.getAllTags.map((tag) => tag.slice(1)));

		expect(tagsOf(parseNote(pair.markdown))).toEqual([...recorded]);
	});
});

describe("the resolver, against Obsidian's recorded answers", () => {
	it.each(load("reported-resolution-cases.json"))(
		"resolves $linkpath from $source to $expected",
		({ files, linkpath, source, expected }) => {
			expect(resolve(linkpath, source, files)).toBe(expected);
			expect(resolve(linkpath, source, files.toReversed())).toBe(expected);
		},
	);

	it.each(pairs.filter((pair) => Object.keys(pair.resolveLinkToPath ?? {}).length > 0))(
		"resolves the links of $name",
		({ path, resolveLinkToPath }) => {
			const answers = Object.keys(resolveLinkToPath).map((link) => [
				link,
				resolve(link, path, graph.files) ?? null,
			]);

			expect(Object.fromEntries(answers)).toEqual(resolveLinkToPath);
		},
	);

	it("rebuilds a whole vault's link graph from its text", () => {
		expect(Object.keys(graph.notes).length).toBeGreaterThan(0);

		for (const [path, text] of Object.entries(graph.notes)) {
			const { links, propertyLinks } = parseNote(text);
			const resolved = {};
			const unresolved = {};

			for (const { link } of [...propertyLinks, ...links]) {
				const target = resolve(link, path, graph.files);
				const counts = target ? resolved : unresolved;
				const name = target ?? splitLink(link).path;

				counts[name] = (counts[name] ?? 0) + 1;
			}

			expect.soft(resolved, path).toEqual(graph.resolvedLinks[path]);
			expect.soft(unresolved, path).toEqual(graph.unresolvedLinks[path]);
		}
	});
});
