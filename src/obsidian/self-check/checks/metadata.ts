// What `host/vault-metadata.ts` relies on, and that our own parser reads a note as Obsidian does.
import type { CachedMetadata } from "obsidian";
import { parseNote } from "../../../markdown/parse-note";
import { encodeText } from "../../../markdown/text";
import { contentFits, positionsFit } from "../../host/cache-fit";
import { spansIn, toNoteMetadata } from "../../host/cached-metadata";
import { type Assumption, insist } from "../trial";

const SAMPLE = `---
title: A sample
created: 2026-01-02
related:
  - "[[Property @]]"
---
# A *heading*

Crème 🍞 [[Plain @]], [[Labelled @#Part|a label]] and [Markdown](Encoded%20@.md). #tag-@

![[Embedded @]]

Not links: \`[[Code @]]\` and [the web](https://example.com). ^block
`;

export const cacheTiming: Assumption = {
	id: "cache-timing",
	title: "The cache follows a write, and says which text it read",

	async test(trial) {
		const { app, scratch } = trial;
		const target = await scratch.create("target @.md", "");
		const file = await scratch.create("timing @.md", "Before");
		const written = scratch.named("After [[target @]]\n");
		let heard: CachedMetadata | undefined;

		trial.registerEvent(
			app.metadataCache.on("changed", (changed, text, cache) => {
				if (changed === file && text === written) heard = cache;
			}),
		);

		const start = performance.now();

		await app.vault.modify(file, written);

		const cache = await trial.until(() => heard, "No changed event came with the written text.");
		const lag = Math.round(performance.now() - start);

		insist(cache.links?.length === 1, "The event's cache is of another text.");
		await trial.until(
			() => app.metadataCache.resolvedLinks[file.path]?.[target.path],
			"The link never reached resolvedLinks.",
		);

		return `It took ${lag} ms.`;
	},
};

export const cacheShape: Assumption = {
	id: "cache-shape",
	title: "Obsidian and Sparks read a note alike",

	async test(trial) {
		const text = trial.scratch.named(SAMPLE);
		const cache = await trial.indexed("shape @.md", text);
		const [theirs, ours] = [toNoteMetadata(cache, spansIn(text)), parseNote(text)];
		const parts = ["properties", "propertyLinks", "links", "headings", "blocks", "tags"] as const;
		const unlike = parts.filter((part) => canonical(theirs[part]) !== canonical(ours[part]));

		insist(unlike.length === 0, `They differ in: ${unlike.join(", ")}.`);
		insist(contentFits(cache, theirs, text, spansIn(text)), "The sections leave some text out.");
	},
};

export const cachePositions: Assumption = {
	id: "cache-positions",
	title: "Positions hold in a note from Windows",

	async test(trial) {
		const text = trial.scratch.named("# First [[One @]]\r\n\r\nCrème 🍞 [[Two @]]\r\n");
		const cache = await trial.indexed("positions @.md", encodeText(text, true));
		const metadata = toNoteMetadata(cache, spansIn(text));

		insist(metadata.links.length === 2, "A link was not found.");
		insist(metadata.headings.length === 1, "The heading after a byte order mark was not found.");
		insist(positionsFit(metadata, text), "A line and a column point at other text.");

		const countsReturns = cache.links?.[1]?.position.start.offset === text.lastIndexOf("[[");

		return `Offsets ${countsReturns ? "count" : "do not count"} carriage returns.`;
	},
};

export const brokenProperties: Assumption = {
	id: "broken-properties",
	title: "Properties that are not valid YAML count as none",

	async test(trial) {
		const unclosed = await trial.indexed("unclosed @.md", "---\nkept: 1\nlist: [a\n---\nText\n");
		const repeated = await trial.indexed("repeated @.md", "---\nkey: 1\nkey: 2\n---\nText\n");

		insist(!unclosed.frontmatter, "A block with an unclosed list has properties.");
		insist(!repeated.frontmatter, "A block with a repeated key has properties.");
	},
};

/** JSON in which the order of keys does not matter. */
function canonical(value: unknown): string {
	return JSON.stringify(value, (_key, each: unknown) =>
		typeof each === "object" && each !== null && !Array.isArray(each)
			? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
			: each,
	);
}
