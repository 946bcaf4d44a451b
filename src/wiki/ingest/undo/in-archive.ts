import { editableText } from "../../../changes/draft";
import type { KeptEdit } from "../../../changes/history/kept-edit";
import { leftAlone, takeBack, type TakenBack } from "../../../changes/take-back";
import {
	appendToArchive,
	readArchive,
	type ArchivedEntry,
} from "../../../markdown/captures/archive";
import { stemOf } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import { less, sameTexts } from "./entry-sets";
import { isUntouched, rewritten, textOf } from "./versions";

export interface ArchiveOutcome extends TakenBack {
	/** The texts of the entries that leave it, and of those that come back to it. */
	readonly withdrawn: readonly string[];
	readonly archived: readonly string[];
}

/** @param mayLeave Asked once of each entry that the edit added. */
export async function takeBackInArchive(
	edit: KeptEdit,
	current: Uint8Array | undefined,
	mayLeave: (entry: ArchivedEntry) => boolean,
): Promise<ArchiveOutcome> {
	const text = current ? editableText(edit.path, current) : "";
	const was = readArchive(textOf(edit.before));
	const became = readArchive(textOf(edit.after));
	const is = readArchive(text);

	const addedIds = new Set(onlyIn(became, was).map(({ id }) => id));
	const added = is.filter(({ id }) => addedIds.has(id));
	const leaving = added.filter(mayLeave);

	// One that has been ingested again has another id by now.
	const archivedSince = less(textsOf(is), textsOf(became));
	const entering = onlyIn(onlyIn(was, became), is).filter(
		(entry) => !archivedSince.includes(entry.text),
	);

	const moved = { withdrawn: textsOf(leaving), archived: textsOf(entering) };
	const remark = leaving.length < added.length ? whyKept(added.length - leaving.length) : undefined;

	if (remark && leaving.length + entering.length === 0) throw leftAlone(remark);
	if (!remark && (await isUntouched(edit, current)))
		return { ...(await takeBack(edit, current)), ...moved };

	const date = stemOf(edit.path);
	const entries = entering.map(({ id = "", text: raw }) => ({ id, raw }));
	const rest = appendToArchive(withoutEntries(text, leaving), date, entries);
	const isNoFile = (!edit.before || !current) && ["", `# ${date}`].includes(rest.trim());

	return { ...(isNoFile ? { bytes: undefined } : rewritten(current, rest)), remark, ...moved };
}

function whyKept(entries: number): string {
	return `It keeps ${count(entries, "entry", "entries")} that a note still cites, or that the inbox does not hold. None is archived twice.`;
}

function withoutEntries(archive: string, entries: readonly ArchivedEntry[]): string {
	let rest = archive;

	for (const { id, start, end } of [...entries].reverse()) {
		rest = rest.slice(0, rest.lastIndexOf(`## ${id}`, start - 1)) + rest.slice(end).trimStart();
	}

	const wanted = less(textsOf(readArchive(archive)), textsOf(entries));

	if (!sameTexts(textsOf(readArchive(rest)), wanted)) {
		throw leftAlone("Its entries cannot be taken out without changing the others.");
	}

	return rest;
}

function textsOf(entries: readonly ArchivedEntry[]): string[] {
	return entries.map(({ text }) => text);
}

/** The entries with an id that none of the others has. */
function onlyIn(
	entries: readonly ArchivedEntry[],
	others: readonly ArchivedEntry[],
): ArchivedEntry[] {
	const ids = new Set(others.map(({ id }) => id));

	return entries.filter(({ id }) => id !== undefined && !ids.has(id));
}
