import { writtenPath } from "../../vault/link-resolver";
import { fold, folderOf } from "../../vault/paths";
import { clip } from "../../vault/wording";

const LONGEST_SUBJECT = 120;

/** What a finding has in common with others that the same remedy would mend. */
export interface Grouping {
	/** From `causeId`. It is the same for all of them, and for no finding of another check. */
	readonly id: string;
	/** What each of them is, in the singular: `link`. */
	readonly noun: string;
	/** Follows their number and the noun: `to the missing page [[Ada]]`. */
	readonly summary: string;
	/** This one's part in it, where they differ. */
	readonly example?: string;
	readonly remedy: string;
	/** They are all one issue, and are listed singly only when the cause is asked for. */
	readonly countsOnce?: boolean;
}

export function causeId(kind: string, ...subjects: readonly string[]): string {
	return [kind, ...subjects.map((subject) => clip(fold(subject), LONGEST_SUBJECT))].join(":");
}

export interface FolderChange {
	/** As `link_prefixes` would give it: `en/ -> wiki-en/`. */
	readonly rule: string;
	/** The letters that go and those that come, which `ru/ -> wiki-ru/` has in common with that. */
	readonly difference: readonly [gone: string, come: string];
}

export function folderChange(target: string, from: string, real: string): FolderChange {
	const was = stepsOf(folderOf(writtenPath(target, from)));
	const is = stepsOf(folderOf(real));

	while (was.length > 1 && is.length > 0 && fold(was.at(-1) ?? "") === fold(is.at(-1) ?? "")) {
		was.pop();
		is.pop();
	}

	const [written, now] = [was.join(""), is.join("")];
	const isLengthened = now.endsWith(written) && now !== written;

	return {
		rule: `${clip(written || "/", LONGEST_SUBJECT)} -> ${now || "/"}`,
		difference: isLengthened ? ["", now.slice(0, now.length - written.length)] : [written, now],
	};
}

function stepsOf(folder: string): string[] {
	return folder === "" ? [] : folder.split("/").map((step) => `${step}/`);
}
