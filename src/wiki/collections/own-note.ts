import { COLLECTION_BLOCK, collectionBlock } from "../../markdown/generated";
import { withMarkedBlock, withoutMarkedBlock } from "../../markdown/marked-block";
import { parseNote } from "../../markdown/parse-note";
import { splitLink } from "../../vault/link-resolver";
import type { NoteInput } from "./generated-note";
import { listMarkup } from "./markup";
import { Mentions } from "./mentions";
import { keepTyping } from "./typing/keep-typing";
import type { Resolver } from "./typing/origins";
import { BLANK_SEAL, sealIn } from "./typing/seal";

const REMARK = "Sparks lists here what the rest of this note lacks.";

/** A collection that a person wrote, with a marked block for what it does not mention yet. */
export async function ownNote({ collection, listings, text, origins }: NoteInput): Promise<string> {
	const block = collectionBlock(text);
	const theirs = block ? withoutMarkedBlock(text, block) : text;
	const mentions = new Mentions(theirs, linkedFiles(theirs, origins.resolve));
	const missing = listings.filter(({ signs }) => !mentions.has(signs));

	const fresh = `\n${missing.length > 0 ? `${listMarkup(collection, missing)}\n` : ""}${BLANK_SEAL}\n`;
	const content = await keepTyping(block?.content ?? "", fresh, collection, origins);

	if (content.trim() === sealIn(content)) return theirs;
	if (content.trim() === block?.content.trim()) return text;

	return withMarkedBlock(text, { name: COLLECTION_BLOCK, remark: REMARK, content });
}

function linkedFiles(text: string, resolve: Resolver): Set<string> {
	return new Set(parseNote(text).links.flatMap(({ link }) => resolve(splitLink(link).path) ?? []));
}
