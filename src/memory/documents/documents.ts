import { readBounded } from "../../changes/draft";
import { decodeText } from "../../markdown/text";
import { matcher } from "../../vault/layout";
import { compareText } from "../../vault/paths";
import { lengthOf } from "../notes/lengths";
import { checkInSight } from "../notes/note-folder";
import { withCurrentFacts, type Facts } from "./current-lines";
import {
	BOUNDED_NAMES,
	boundOf,
	documentName,
	findDocument,
	namedDocuments,
	type DocumentSource,
} from "./document-names";
import { DocumentNote } from "./document-note";

export interface DocumentUsage {
	readonly doc: string;
	/** Absent for a document that has not been written. */
	readonly path?: string;
	/** In code points. Typing by hand can take it past the limit. */
	readonly used: number;
	/** Only `MEMORY` and `USER` have one. */
	readonly limit?: number;
}

export interface MemoryDocument extends DocumentUsage {
	readonly content: string;
	readonly revision: string;
}

/**
 * A document that has not been written is empty.
 *
 * @param facts Every fact, for a caller that has read them already.
 */
export async function readDocument(
	source: DocumentSource,
	name: string,
	facts?: Facts,
): Promise<MemoryDocument> {
	const doc = documentName(name);

	return readAt(source, doc, await findDocument(source, doc), facts);
}

/** The note as it is stored, for looking only. With no path, an empty one. */
export async function noteAt(source: DocumentSource, path = ""): Promise<DocumentNote> {
	if (path !== "") await checkInSight(source, path);

	const bytes = path === "" ? undefined : await readBounded(source.host.files, path);

	return new DocumentNote({ path, text: bytes ? decodeText(bytes).text : "" });
}

/** `MEMORY` and `USER`, then each identity and shared document, in order of name. */
export async function listDocuments(source: DocumentSource): Promise<DocumentUsage[]> {
	const isIgnored = matcher(source.profile.ignore);
	const named = (await namedDocuments(source)).filter(({ path }) => !isIgnored(path));
	const documents: MemoryDocument[] = [];

	for (const doc of BOUNDED_NAMES) documents.push(await readDocument(source, doc));
	for (const { doc, path } of named) documents.push(await readAt(source, doc, path));

	return documents
		.map(({ doc, path, used, limit }) => ({ doc, path, used, limit }))
		.sort((a, b) => compareText(a.doc, b.doc));
}

export function usageOf(doc: string, { note, content }: DocumentNote): DocumentUsage {
	const path = note.text === "" ? undefined : note.path;

	return { doc, path, used: lengthOf(content), limit: boundOf(doc) };
}

async function readAt(
	source: DocumentSource,
	doc: string,
	path?: string,
	facts?: Facts,
): Promise<MemoryDocument> {
	const document = await noteAt(source, path);
	const { content } = await withCurrentFacts(source, doc, document, facts);

	return {
		...usageOf(doc, document),
		used: lengthOf(content),
		content,
		revision: document.revision,
	};
}
