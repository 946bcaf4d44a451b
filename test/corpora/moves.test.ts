import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { openFolderHost } from "../../src/node/folder-host";
import { createEngine } from "../../src/operations/engine";
import { readLinkPrefixes, unprefixed } from "../../src/vault/link-prefixes";
import { fileKey, linkKey, resolveLink } from "../../src/vault/link-resolver";
import { isHidden } from "../../src/vault/paths";
import { groupBy } from "../../src/wiki/tally";
import { PERSON } from "../support/test-vault";
import { REAL_WIKIS, unpack } from "./real-wikis";

/** Only 21ideas has links that start so. */
const PREFIXES = readLinkPrefixes(["en/ -> wiki-en/", "ru/ -> wiki-ru/"]);

/** Each note's text, and the files that its links lead to. */
function readVault(root: string) {
	const paths = readdirSync(root, { recursive: true })
		.map((path) => path.normalize())
		.filter((path) => !isHidden(path));
	const byKey = groupBy(paths, fileKey);

	const read = (path: string) => {
		const text = readFileSync(join(root, path), "utf8");
		const { propertyLinks, links } = parseNote(text);
		const targets = [...propertyLinks, ...links].map(({ link }) => link.split("#")[0]);
		const resolve = (target: string) => resolveLink(target, path, byKey.get(linkKey(target)) ?? []);

		return {
			text,
			leadsTo: targets.map((each) => resolve(each) ?? resolve(unprefixed(each, PREFIXES) ?? each)),
		};
	};

	return new Map(paths.filter((path) => path.endsWith(".md")).map((path) => [path, read(path)]));
}

/** The text less the path of each link. Anchors, labels and web addresses stay. */
function withoutPaths(text: string): string {
	return text.replace(/\[\[[^#|\\\]]*/g, "[[").replace(/\]\((?!http)[^#\s]*(?=[#\s)])/g, "](");
}

test.each(REAL_WIKIS)(
	"in %s, moving the 20 most linked pages breaks no link, and changes nothing but links",
	async (name) => {
		const root = unpack(name);
		const engine = createEngine(await openFolderHost(root, { watch: false }));
		const call = (tool, input = {}) => engine.call(`sparks_${tool}`, input, PERSON);
		const brokenLinks = async () => (await call("lint", { check: "broken-links" })).total;

		onTestFinished(() => engine.close());

		const before = readVault(root);
		const brokenBefore = await brokenLinks();
		const inbound = groupBy(
			[...before.values()].flatMap(({ leadsTo }) => leadsTo),
			String,
		);
		const popularity = (path: string) => inbound.get(path)?.length ?? 0;

		const pages = (await call("query")).pages.map(({ path }) => path);
		const chosen = pages.sort((a, b) => popularity(b) - popularity(a)).slice(0, 20);
		const newPaths = new Map<string, string>();
		const left = new Set<string>();

		expect(popularity(chosen[19])).toBeGreaterThan(5);

		for (const from of chosen) {
			const to = `${posix.dirname(from)}/moved here/New ${posix.basename(from)}`;

			newPaths.set(from, to);
			for (const path of (await call("move", { from, to })).inbound_wikilinks) left.add(path);
		}

		const after = readVault(root);
		const now = (path) => newPaths.get(path) ?? path;

		expect([...after.keys()].sort()).toEqual([...before.keys()].map(now).sort());
		expect(await brokenLinks()).toBeLessThanOrEqual(brokenBefore);
		expect(pages.map(now).filter((path) => left.has(path))).toEqual([]);

		for (const [path, was] of before) {
			const is = after.get(now(path));

			expect(withoutPaths(is.text), path).toBe(withoutPaths(was.text));

			if (pages.includes(path) || is.text !== was.text) {
				expect(is.leadsTo, path).toEqual(was.leadsTo.map(now));
			}
		}
	},
	180_000,
);
