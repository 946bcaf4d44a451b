import { tidyLines } from "../../markdown/lines";
import { decodeText, encodeText } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { fold } from "../../vault/paths";
import { changeMemory } from "../change-memory";
import type { GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { checkLength } from "../notes/lengths";
import { withCurrentFacts } from "./current-lines";
import { boundOf, documentName } from "./document-names";
import { DocumentNote } from "./document-note";
import { usageOf, type DocumentUsage, type MemoryDocument } from "./documents";

export interface DocumentChange {
	readonly doc: string;
	readonly content: string;
	/** Of the text that is being replaced. Default: the last that this client read or wrote. */
	readonly revision?: string;
}

export interface WrittenDocument extends DocumentUsage, GateReport {
	readonly revision: string;
}

/** Replaces a document, unless that would drop a line that the client has never seen. */
export async function writeDocument(
	memory: Memory,
	client: string,
	change: DocumentChange,
): Promise<WrittenDocument> {
	const written = await changeMemory(memory, {
		client,
		action: "set document",
		input: { doc: change.doc, content: change.content },

		async plan(draft, input) {
			const doc = documentName(input.doc);
			const content = tidyLines(input.content);
			const lines = content.split("\n");

			checkLength(doc, content, boundOf(doc) ?? Infinity);

			const old = await DocumentNote.open(memory, draft, doc);
			const seen = change.revision ?? (await lastSeen(memory, client, doc));

			if (seen !== old.revision) checkNothingIsDropped(doc, old, lines);

			const { factLines: asRead } = await withCurrentFacts(memory, doc, old);

			const saved = await old.save(
				draft,
				content,
				lines.filter((line) => old.isFactLine(line) || asRead.includes(line)),
			);

			return { ...usageOf(doc, saved), revision: saved.revision };
		},
	});

	await markSeen(memory, client, written);

	return written;
}

/** Notes, on this device, that a client knows this text. Should that be lost, it must read again. */
export async function markSeen(
	{ host }: Memory,
	client: string,
	{ doc, revision }: Pick<MemoryDocument, "doc" | "revision">,
): Promise<void> {
	const entries = new Map([[seenKey(client, doc), encodeText(revision)]]);

	await host.cache.put(entries).catch(() => undefined);
}

async function lastSeen(
	{ host }: Memory,
	client: string,
	doc: string,
): Promise<string | undefined> {
	const [bytes] = await host.cache.get([seenKey(client, doc)]).catch(() => []);

	return bytes && decodeText(bytes).text;
}

function seenKey(client: string, doc: string): string {
	return `document-seen-${digestOf(`${client}\n${fold(doc)}`)}`;
}

function checkNothingIsDropped(doc: string, old: DocumentNote, lines: readonly string[]): void {
	const kept = new Set(["", ...lines.map((line) => line.trim())]);

	if (old.ownText.split("\n").every((line) => kept.has(line.trim()))) return;

	throw new SparksError(
		"conflict",
		`${doc} holds text that you have not read, so nothing was changed. Get the document, work your change into it, and set it again.`,
	);
}
