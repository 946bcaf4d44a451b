import type { Draft } from "../../changes/draft";
import { tidyLines } from "../../markdown/lines";
import type { Memory } from "../memory";
import { lengthOf } from "../notes/lengths";
import { BOUNDED_NAMES, BOUNDS, findDocument } from "./document-names";
import { DocumentNote } from "./document-note";
import { noteAt } from "./documents";

/**
 * Keeps `MEMORY` and `USER` from repeating a fact that has been replaced or forgotten. The new
 * line takes the old one's place if it fits.
 */
export async function swapFactLine(
	memory: Memory,
	draft: Draft,
	oldLine: string,
	newLine: string | undefined,
): Promise<void> {
	for (const doc of BOUNDED_NAMES) {
		// Opening it for a change would refuse a note in another encoding, even with nothing to do.
		const stored = await noteAt(memory, await findDocument(memory, doc));

		if (!stored.content.includes(oldLine)) continue;

		const document = await DocumentNote.open(memory, draft, doc);

		if (!document.isFactLine(oldLine)) continue;

		const room = BOUNDS[doc] - lengthOf(document.content) + lengthOf(oldLine);
		const standIn = newLine !== undefined && lengthOf(newLine) <= room ? [newLine] : [];
		const swapped = (line: string): string[] => (line === oldLine ? standIn : [line]);
		const content = tidyLines(document.lines.flatMap(swapped).join("\n"));

		await document.save(draft, content, document.factLines.flatMap(swapped));
	}
}
