/**
 * A fact can be edited or deleted by hand after `consolidate` has copied it into a document. Looking
 * changes no note, so the copy is corrected as it is read.
 */

import { readBounded } from "../../changes/draft";
import { tidyLines } from "../../markdown/lines";
import { decodeText } from "../../markdown/text";
import type { FileEntry } from "../../vault/host";
import { matcher } from "../../vault/layout";
import { fold, isInside, isNote } from "../../vault/paths";
import { lineOf, type Fact } from "../facts/fact";
import { readFactNote } from "../facts/fact-note";
import { memoryPath } from "../memory";
import { lengthOf } from "../notes/lengths";
import { boundOf, type DocumentSource } from "./document-names";
import type { DocumentNote } from "./document-note";

export type Facts = readonly Pick<Fact, "key" | "value">[];

/**
 * The document, with each line that was made from a fact as that fact now stands. A line goes if its
 * fact has gone, or no longer fits.
 *
 * @param known Every fact, for a caller that has read them already.
 */
export async function withCurrentFacts(
	source: DocumentSource,
	doc: string,
	document: DocumentNote,
	known?: Facts,
): Promise<{ content: string; factLines: readonly string[] }> {
	const stored = { content: document.content, factLines: document.factLines };

	if (stored.factLines.length === 0) return stored;

	// Facts that cannot be read have not therefore gone.
	const facts = known ?? (await factsOnDisk(source).catch(() => undefined));

	if (!facts) return stored;

	const standing = new Set(facts.map(lineOf));
	let room = (boundOf(doc) ?? Infinity) - lengthOf(document.content);

	const currentOf = (line: string): string[] => {
		if (standing.has(line)) return [line];

		const fact = facts.find(({ key }) => line.startsWith(`- ${key}: `));
		const next = fact && lineOf(fact);
		const fits = next !== undefined && lengthOf(next) <= room + lengthOf(line);

		room += lengthOf(line) - (fits ? lengthOf(next) : 0);

		return fits ? [next] : [];
	};

	const current = new Map(stored.factLines.map((line) => [line, currentOf(line)]));

	return {
		content: tidyLines(document.lines.flatMap((line) => current.get(line) ?? line).join("\n")),
		factLines: [...current.values()].flat(),
	};
}

/** It needs no index, so a hook can afford it. */
async function factsOnDisk(source: DocumentSource): Promise<Facts> {
	const isIgnored = matcher(source.profile.ignore);

	const notes = (await filesOfFacts(source))
		.filter(({ path, linked }) => isNote(path) && !linked && !isIgnored(path))
		.map(async ({ path }) => {
			const bytes = await readBounded(source.host.files, path);

			return bytes ? readFactNote({ path, text: decodeText(bytes).text }).facts : [];
		});

	return (await Promise.all(notes)).flat();
}

/** The person may have renamed the folder to `Facts`. */
async function filesOfFacts(source: DocumentSource): Promise<FileEntry[]> {
	const { files } = source.host;
	const folder = memoryPath(source, "facts");
	const found = await files.list(folder);

	if (found.length > 0) return found;

	const all = await files.list(source.profile.memory_folder);

	return all.filter(({ path }) => isInside(fold(path), fold(folder)));
}
