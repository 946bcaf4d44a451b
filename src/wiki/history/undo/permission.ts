import type { Edit } from "../../../changes/edit";
import type { Step } from "../../../changes/history/timeline";
import { guardOwnWords } from "../../../changes/own-words";
import { leftAlone } from "../../../changes/take-back";
import { isGenerated } from "../../../markdown/generated";
import { lostText } from "../../../markdown/kept-text";
import { markedBlocks } from "../../../markdown/marked-block";
import { decodeText } from "../../../markdown/text";
import type { Role } from "../../../vault/layout";
import { ingestIdOf } from "../../ingest/store";
import { callerGuards } from "../../pages/guards";
import type { Wiki } from "../../wiki";
import { isByPerson, isOutside } from "../authors";

/** What a person's finalize writes holds none of their own words. */
const BOOKKEEPING: readonly string[] = ["finalize", "abort", "collections", "index", "log"];
const SETTING_UP: readonly string[] = ["init", "adopt"];

/** No tool lets an agent dictate what these hold, but its calls can have changed them. */
const PROTECTED: readonly Role[] = ["source", "archive", "inbox", "ledger", "memory"];

/** Refuses a step that only the person may take back. */
export function checkAgentMayUndo(wiki: Wiki, { record, path }: Step): void {
	const isBookkeeping = ingestIdOf(record.change) && BOOKKEEPING.includes(record.action);

	if (isByPerson(record) && !isBookkeeping) {
		throw leftAlone("The person made this change, so only they can undo it.");
	}

	if (SETTING_UP.includes(record.action)) {
		throw leftAlone("This set the wiki up, so only the person can undo it.");
	}

	if (isOutside(record) && isProtected(wiki, path)) {
		throw leftAlone("Agents never change this file. The person can undo what was written on disk.");
	}
}

/** Holds what an undo would write to the guards of any other write, unless Sparks wrote the step. */
export async function guardAgentUndo(wiki: Wiki, { record }: Step, edit: Edit): Promise<void> {
	const isMemory = wiki.layout.roleByFolder(edit.path) === "memory";

	if (isProtected(wiki, edit.path) && !isMemory) return;

	const isSparks = isMemory || (!isOutside(record) && changesGeneratedText(edit));

	if (isOutside(record) && touchesKeptText(edit)) {
		throw leftAlone(
			"It holds locked or kept text. Ask the person to undo this change, in Obsidian or with sparks undo.",
		);
	}

	if (isSparks) guardOwnWords(edit);
	else for (const guard of callerGuards(wiki)) await guard(edit);
}

function isProtected({ layout }: Wiki, path: string): boolean {
	return PROTECTED.includes(layout.owningRoleOf(path));
}

function touchesKeptText({ before, after }: Edit): boolean {
	return !!before && lostText(decodeText(before).text, after && decodeText(after).text).length > 0;
}

function changesGeneratedText({ before, after }: Edit): boolean {
	const [was = "", is = ""] = [before, after].map((bytes) => bytes && decodeText(bytes).text);
	const blocksOf = (text: string): string =>
		JSON.stringify(markedBlocks(text).map(({ content }) => content));

	return (
		isGenerated(was) || isGenerated(is) || (!!before && !!after && blocksOf(was) !== blocksOf(is))
	);
}
