import { parseBlocks } from "../block-parser";
import { bodyStartOf } from "../frontmatter";
import { scanInline } from "../inline-scanner";
import { markedBlocks } from "../marked-block";
import type { BodyLink } from "../metadata";
import { parseNote } from "../parse-note";
import { lineCounter } from "../text";
import { replaceValues } from "./edit-properties";
import { type NewTarget, respell, type WrittenLink } from "./link-spelling";
import { tryEditing } from "./property-block";
import { applySplices, type Extent } from "./splice";

export type { NewTarget };

/** A link or an embed that leads out of its note. */
export interface FoundLink {
	/** Decoded, and without its `#subpath`. */
	readonly path: string;
	readonly original: string;
	/** For a link in the body. */
	readonly line?: number;
	/** For a link in a property. */
	readonly key?: string;
	/** It stands between Sparks' markers, where an edit would not last. */
	readonly generated: boolean;
}

export interface Retargeted {
	readonly text: string;
	/** Those that were given a target. One whose kind of link cannot hold the path is left out. */
	readonly links: readonly FoundLink[];
}

type Chooser = (link: FoundLink) => NewTarget | undefined;

/**
 * Gives other targets to links that the parser finds, and so to none in code. Only the bytes of the
 * path change: the anchor, the label, the title, the brackets and the manner of encoding stay.
 *
 * @param torn Also offers the wikilinks in tables whose pipe lacks its backslash. To Obsidian each
 * is two cells of text, but its writer meant a link.
 */
export function retargetLinks(text: string, choose: Chooser, { torn = false } = {}): Retargeted {
	const { links: whole, propertyLinks } = parseNote(text);
	const links = torn ? [...whole, ...tornLinksIn(text, whole)] : whole;
	const generated = markedBlocks(text);
	const done: FoundLink[] = [];
	let tables: Extent[] | undefined;

	const splices = links.flatMap((written) => {
		const { original, line, start } = written;
		const link = { path: pathOf(written), original, line, generated: isWithin(generated, start) };
		const target = link.path ? choose(link) : undefined;
		const own =
			target && respell(written, target, () => isWithin((tables ??= tablesIn(text)), start));

		if (!own) return [];

		done.push(link);

		return own.map((splice) => ({
			...splice,
			start: start + splice.start,
			end: start + splice.end,
		}));
	});

	const body = applySplices(text, splices);
	const all = tryEditing(() => inProperties(body, propertyLinks, choose));

	return { text: all?.text ?? body, links: [...(all?.links ?? []), ...done] };
}

function inProperties(note: string, found: readonly WrittenLink[], choose: Chooser): Retargeted {
	const byValue = new Map(found.map((written) => [written.original, written]));
	const links: FoundLink[] = [];

	if (found.length === 0) return { text: note, links };

	const text = replaceValues(note, (original, key) => {
		const written = byValue.get(original);
		if (!written) return undefined;

		const link = { path: pathOf(written), original, key, generated: false };
		const target = link.path ? choose(link) : undefined;
		const splices = target && respell(written, target, () => false);

		if (splices) links.push(link);

		return splices && applySplices(original, splices);
	});

	return { text, links };
}

function pathOf({ link }: WrittenLink): string {
	return link.split("#", 1)[0] ?? "";
}

function tornLinksIn(text: string, whole: readonly BodyLink[]): BodyLink[] {
	const known = new Set(whole.map(({ start }) => start));
	const lineAt = lineCounter(text);

	return tablesIn(text).flatMap((table) =>
		scanInline(text.slice(table.start, table.end)).flatMap(({ kind, value: link, ...item }) => {
			const [start, end] = [table.start + item.start, table.start + item.end];
			const original = text.slice(start, end);
			const isTorn = original.endsWith("]]") && original.includes("|") && !known.has(start);

			return isTorn
				? [{ link, original, embed: kind === "embed", line: lineAt(start), start, end }]
				: [];
		}),
	);
}

function tablesIn(text: string): Extent[] {
	const bodyStart = bodyStartOf(text);
	const tables: Extent[] = [];

	if (!text.includes("|", bodyStart)) return tables;

	parseBlocks(text.slice(bodyStart)).iterate({
		enter({ name, from, to }) {
			if (name === "Table") tables.push({ start: bodyStart + from, end: bodyStart + to });
		},
	});

	return tables;
}

function isWithin(extents: readonly Extent[], offset: number): boolean {
	return extents.some(({ start, end }) => start <= offset && offset < end);
}
