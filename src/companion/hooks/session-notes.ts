import { identityOf, namedDocuments } from "../../memory/documents/document-names";
import { readDocument, type MemoryDocument } from "../../memory/documents/documents";
import { memoryPath } from "../../memory/memory";
import {
	isSameAgent,
	isWaitingFor,
	readSignalNote,
	type Signal,
} from "../../memory/signals/signal-note";
import { compareText, isNote } from "../../vault/paths";
import type { VaultReader } from "./vault-reader";

/** Undefined when it is empty, ignored or unreadable: one bad note must not cost the others. */
export async function documentIn(
	vault: VaultReader,
	doc: string,
): Promise<MemoryDocument | undefined> {
	const document = await readDocument(vault, doc).catch(() => undefined);

	return document?.content ? document : undefined;
}

/** The identity of the first of an agent's names that has one, however the person spelt it. */
export async function identityIn(
	vault: VaultReader,
	names: readonly string[],
): Promise<MemoryDocument | undefined> {
	const existing = (await namedDocuments(vault)).map(({ doc }) => doc);
	const spellings = names
		.map(identityOf)
		.flatMap((own) => [own, ...existing.filter((doc) => isSameAgent(doc, own))]);

	for (const doc of spellings) {
		const document = await documentIn(vault, doc);
		if (document) return document;
	}

	return undefined;
}

/** As `waitingSignals`, but with no manifest. Oldest first. */
export async function signalsIn(vault: VaultReader, agent: string): Promise<Signal[]> {
	const files = await vault.host.files.list(memoryPath(vault, "signals"));
	const paths = files.filter(({ path, linked }) => isNote(path) && !linked).map(({ path }) => path);
	const waiting: Signal[] = [];

	for (const path of paths.sort(compareText)) {
		const note = await vault
			.textOf(path)
			.then((text = "") => readSignalNote({ path, text }))
			.catch(() => undefined);

		if (note && isWaitingFor(note, agent)) waiting.push(note.signal);
	}

	return waiting;
}
