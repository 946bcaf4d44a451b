/**
 * An edge is a link in the note of the node that it leaves, so Obsidian's own graph draws it. It is
 * a list item, `- relation:: [[@Node]]`, or a property whose value is the link.
 */

import type { Extent } from "../../markdown/edits/splice";
import { inlineText } from "../../markdown/escape";
import { bodyStartOf, readFrontmatter } from "../../markdown/frontmatter";
import { scanInline, type InlineItem } from "../../markdown/inline-scanner";
import { blockLinesOf, type Line } from "../../markdown/lines";
import type { Properties } from "../../markdown/metadata";
import { USUAL_RELATION } from "./model";

const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const CHECKBOX = /^\[.\] /;
const BETWEEN_LINKS = /^[\s,;]*(?:and\s+)?$/;
const ENDING = /(?:::?|->|→)$/;
const ESCAPED = /\\([!-/:-@[-`{-~])/g;
const DETAILS = /^\s*(?:`(\{[^`]*\})`|(\{.*\}))/;

export interface EdgeLine {
	readonly line: Line;
	readonly relation: string;
	/** Offsets count in the note. */
	readonly links: readonly InlineItem[];
	/** The edge's id, weight and properties. */
	readonly details: Properties;
	/** From the end of the last link. Empty when there are no details. */
	readonly detailsAt: Extent;
	/** Whatever else the person wrote after it. */
	readonly remark: string;
}

export type WrittenEdge = { readonly relation: string; readonly target: string } & (
	| { readonly form: "line"; readonly on: EdgeLine; readonly link: InlineItem }
	| { readonly form: "property"; readonly original: string }
);

export function writtenEdges(text: string, properties: Properties): WrittenEdge[] {
	const inLines = [...blockLinesOf(text, bodyStartOf(text))].flatMap((line) => {
		const on = line.block ? undefined : readEdgeLine(line);

		if (!on) return [];

		return on.links.map((link): WrittenEdge => ({
			form: "line",
			relation: on.relation,
			target: link.value,
			on,
			link,
		}));
	});

	const inProperties = Object.entries(properties).flatMap(([relation, value]) =>
		[value].flat().flatMap((item) => propertyEdge(relation, item)),
	);

	return [...inLines, ...inProperties];
}

export function edgeLineFor(relation: string, link: string, details: Properties): string {
	return `- ${inlineText(relation)}:: ${link}${detailsText(details)}`;
}

/** As code, where nothing in it is taken for a link or a tag. */
export function detailsText(details: Properties): string {
	const json = JSON.stringify(details).replace(
		/`|%(?=%)/g,
		(mark) => `\\u00${mark.charCodeAt(0).toString(16)}`,
	);

	return json === "{}" ? "" : ` \`${json}\``;
}

function propertyEdge(relation: string, original: unknown): WrittenEdge[] {
	if (typeof original !== "string") return [];

	return scanInline(original)
		.filter(({ kind, start, end }) => kind === "link" && start === 0 && end === original.length)
		.map(({ value: target }) => ({ form: "property", relation, target, original }));
}

function readEdgeLine(line: Line): EdgeLine | undefined {
	const { text, start } = line;
	const links = leadingLinks(text);
	const [first] = links;
	const last = links.at(-1);

	if (!first || !last) return undefined;

	const bullet = BULLET.exec(text)?.[0] ?? "";
	const lead = text.slice(bullet.length, first.start).trim();
	const { details, length } = detailsIn(text.slice(last.end));
	const remark = text.slice(last.end + length).trim();

	// A sentence that happens to hold a link is prose.
	const isTerse = ENDING.test(lead) || !/\s/.test(lead) || remark === "";
	const isEdge = bullet === "" ? lead.endsWith("::") : isTerse && !CHECKBOX.test(lead.padEnd(4));

	if (!isEdge) return undefined;

	return {
		line,
		relation: relationIn(lead),
		links: links.map((link) => ({ ...link, start: start + link.start, end: start + link.end })),
		details,
		detailsAt: { start: start + last.end, end: start + last.end + length },
		remark,
	};
}

/** The first link, and those that follow it in a list. */
function leadingLinks(text: string): InlineItem[] {
	const links = scanInline(text).filter(({ kind }) => kind === "link");

	const firstApart = links.findIndex(
		({ start }, index) =>
			index > 0 && !BETWEEN_LINKS.test(text.slice(links[index - 1]?.end, start)),
	);

	return firstApart === -1 ? links : links.slice(0, firstApart);
}

function relationIn(lead: string): string {
	const words = lead.replace(ENDING, "").trim();

	return words.replace(/^\*\*(.+)\*\*$/, "$1").replace(ESCAPED, "$1") || USUAL_RELATION;
}

/** YAML takes in JSON, and the looser `{since: 2020}` that a person types. */
function detailsIn(rest: string): { details: Properties; length: number } {
	const [found, inCode, bare] = DETAILS.exec(rest) ?? [];
	const yaml = found === undefined ? undefined : readFrontmatter(`---\n${inCode ?? bare}\n---\n`);

	return yaml?.state === "valid"
		? { details: yaml.properties, length: found?.length ?? 0 }
		: { details: {}, length: 0 };
}
