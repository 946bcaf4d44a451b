import { applySplices, insertion, type Splice } from "../../markdown/edits/splice";
import { inlineText } from "../../markdown/escape";
import { bodyStartOf } from "../../markdown/frontmatter";
import type { InlineItem } from "../../markdown/inline-scanner";
import { linesOf, tidyLines } from "../../markdown/lines";
import { gapAfter } from "../../markdown/marked-block";
import type { Properties } from "../../markdown/metadata";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import { nameOf } from "../../vault/paths";
import { withProperties } from "../notes/format";
import { bareName, NODE_PROPERTIES, readNodeNote, type NodeNote } from "./node-note";
import { detailsText, edgeLineFor, type EdgeLine, type WrittenEdge } from "./written-edges";

type Chosen = (edge: WrittenEdge) => boolean;

export interface EdgeToWrite {
	readonly relation: string;
	readonly link: string;
	readonly details: Properties;
}

/** Writes an edge in place of those chosen, or else below the note's other edges. */
export function withEdge(note: NodeNote, isOld: Chosen, edge: EdgeToWrite): string {
	const old = note.edges.find(isOld);

	if (old?.form === "line" && old.on.links.length === 1) {
		return applySplices(note.text, [{ ...old.on.detailsAt, text: detailsText(edge.details) }]);
	}

	const { text, edges } = withoutEdges(note, isOld);
	const last = edges.findLast((each) => each.form === "line")?.on.line;
	const line = edgeLineFor(edge.relation, edge.link, edge.details);
	const ending = lineEndingOf(text);

	// What is indented below an edge belongs to it.
	if (last && !/^[ \t]/.test(text.charAt(last.next))) {
		return applySplices(text, [insertion(last.start + last.text.length, ending + line)]);
	}

	return text + withLineEndings(`${gapAfter(text)}${line}\n`, ending);
}

/** The words around an edge stay, with its link turned into plain text. */
export function withoutEdges(note: NodeNote, isChosen: Chosen): NodeNote {
	const edge = note.edges.find(isChosen);

	if (!edge) return note;

	const text =
		edge.form === "line"
			? withoutLineLink(note, edge.on, edge.link)
			: withoutPropertyLink(note, edge.relation, edge.original);

	return withoutEdges(readNodeNote({ path: note.path, text }), isChosen);
}

/** The note's body, less the lines that hold nothing but the edges chosen. */
export function proseOf(note: NodeNote, isEdge: Chosen): string {
	const lines = note.edges.filter((edge) => edge.form === "line");
	const bare = new Set(lines.map(({ on }) => on.line.start));

	for (const edge of lines)
		if (edge.on.remark !== "" || !isEdge(edge)) bare.delete(edge.on.line.start);

	const rest = [...linesOf(note.text, bodyStartOf(note.text))].filter(
		({ start }) => !bare.has(start),
	);

	return tidyLines(rest.map(({ text }) => text).join("\n"));
}

/** A link in the remark may come to be the line's first. On a line of its own it is still no edge. */
function withoutLineLink({ path, text }: NodeNote, on: EdgeLine, link: InlineItem): string {
	const edited = applySplices(text, [removalOf(on, link)]);

	if (on.links.length > 1 || on.remark === "") return edited;

	const unmeant = readNodeNote({ path, text: edited }).edges.find(
		(edge) => edge.form === "line" && edge.on.line.start === on.line.start,
	);

	if (unmeant?.form !== "line") return edited;

	const indent = on.line.text.slice(0, on.line.text.search(/\S/));
	const before = edited.slice(0, unmeant.link.start).trimEnd();

	return `${before}${lineEndingOf(text)}${indent}  ${edited.slice(unmeant.link.start)}`;
}

function removalOf({ line, links, remark }: EdgeLine, link: InlineItem): Splice {
	const index = links.indexOf(link);
	const before = links[index - 1];
	const after = links[index + 1];

	if (after) return { start: link.start, end: after.start, text: "" };
	if (before) return { start: before.end, end: link.end, text: "" };
	if (remark === "") return { start: line.start, end: line.next, text: "" };

	return { start: link.start, end: link.end, text: inlineText(bareName(nameOf(link.value))) };
}

function withoutPropertyLink(
	{ path, text, properties }: NodeNote,
	key: string,
	link: string,
): string {
	const others = [properties[key]].flat().filter((item) => item !== link);

	return withProperties(
		path,
		text,
		NODE_PROPERTIES.toStored({ [key]: others.length > 0 ? others : null }),
	);
}
