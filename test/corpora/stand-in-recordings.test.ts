import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launch } from "../stand-in/node/launch";
import { getAllTags, getLinkpath, parseFrontMatterTags } from "../stand-in/obsidian";

/** Entries of the recorded link maps that the stand-in does not give, and why. No cache is a miss. */
const KNOWN_MISSES = {
	"Manual Testing/Frontmatter/Frontmatter code.canvas":
		"The stand-in reads no canvas, and the recording lacks this one's text.",
};

const folder = join(process.env.SPARKS_CORPORA, "obsidian-recordings");
const load = (...path) => JSON.parse(readFileSync(join(folder, ...path), "utf8"));
const emptyFiles = (paths) => Object.fromEntries(paths.map((path) => [path, ""]));

const pairs = ["obsidian-tasks", "obsidian-day-planner"].flatMap((source) =>
	readdirSync(join(folder, source, "pairs")).map((name) => ({
		name: `${source}/${name.replace(".json", "")}`,
		...load(source, "pairs", name),
	})),
);
const graph = load("obsidian-tasks", "vault-graph.json");

function bareApp(files) {
	return launch({ files, plugin: false });
}

describe("the stand-in, on the recorded notes", () => {
	let obsidian;

	beforeAll(async () => {
		const notes = Object.fromEntries(pairs.map(({ path, markdown }) => [path, markdown]));
		obsidian = await bareApp({ ...emptyFiles(graph.files), ...notes });
	});
	afterAll(() => obsidian.stop());

	it("is held to all 99 of them", () => {
		expect(pairs).toHaveLength(99);
	});

	it.each(pairs)("gives the recorded cache of $path", ({ path, cachedMetadata }) => {
		// `v` is the version of Obsidian's own storage format.
		expect(obsidian.app.metadataCache.getCache(path)).toEqual({ ...cachedMetadata, v: undefined });
	});

	it("gives the recorded tags", () => {
		for (const pair of pairs.filter((pair) => "getAllTags" in pair)) {
			const cache = obsidian.app.metadataCache.getCache(pair.path);

			expect(getAllTags(cache), pair.name).toEqual(pair.getAllTags);
			expect(parseFrontMatterTags(cache.frontmatter), pair.name).toEqual(pair.parseFrontMatterTags);
		}
	});

	it("resolves all 60 recorded links", () => {
		const recorded = pairs.flatMap(({ path, resolveLinkToPath = {} }) =>
			Object.entries(resolveLinkToPath).map(([link, target]) => ({ path, link, target })),
		);
		const answers = recorded.map(({ path, link }) => ({
			path,
			link,
			target:
				obsidian.app.metadataCache.getFirstLinkpathDest(getLinkpath(link), path)?.path ?? null,
		}));

		expect(recorded).toHaveLength(60);
		expect(answers).toEqual(recorded);
	});
});

describe("the stand-in, on the recorded vault", () => {
	it.each(["resolvedLinks", "unresolvedLinks"])(
		"gives its %s, but for the known misses",
		async (map) => {
			const obsidian = await bareApp({ ...emptyFiles(graph.files), ...graph.notes });
			const given = obsidian.app.metadataCache[map];
			const paths = Object.keys({ ...given, ...graph[map] });

			// Also fails when a listed miss starts to match.
			expect(paths.filter((path) => !isDeepStrictEqual(given[path], graph[map][path]))).toEqual(
				Object.keys(KNOWN_MISSES),
			);
			await obsidian.stop();
		},
	);
});

describe("the stand-in, on reported cases of resolution", () => {
	it.each(load("reported-resolution-cases.json"))(
		"takes $linkpath from $source to $expected",
		async ({ files, linkpath, source, expected }) => {
			const obsidian = await bareApp(emptyFiles(files));

			expect(obsidian.app.metadataCache.getFirstLinkpathDest(linkpath, source)?.path).toBe(
				expected,
			);
			await obsidian.stop();
		},
	);
});
