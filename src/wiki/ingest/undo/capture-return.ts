import { editableText, type Draft } from "../../../changes/draft";
import { versionOf, type KeptEdit, type Version } from "../../../changes/history/kept-edit";
import { leftAlone, takeBack, type TakenBack } from "../../../changes/take-back";
import {
	appendToArchive,
	archivedForm,
	readArchive,
	type ArchivedEntry,
} from "../../../markdown/captures/archive";
import { NEW_INBOX, type InboxEntry } from "../../../markdown/captures/inbox";
import { readLedger } from "../../../markdown/ledger";
import { decodeText, encodeText } from "../../../markdown/text";
import { sha256 } from "../../../vault/bytes";
import { stemOf } from "../../../vault/paths";
import { count } from "../../../vault/wording";
import type { Wiki } from "../../wiki";
import { captureHash } from "../freeze";
import { parseInbox, readInbox } from "../inbox";
import { citedEntries } from "./citers";
import { withCaptures, withoutArchived, withoutCaptures } from "./entry-edits";
import { less } from "./entry-sets";

/**
 * Takes back an ingest's edits to the inbox, the archive and the ledger, or an undo's, entry by
 * entry. A capture leaves one of the first two only while the other holds it.
 */
export class CaptureReturn {
	/** How many captures have gone back to the inbox. */
	returned = 0;

	/** The texts that have left the archive, and those that have entered it. */
	readonly #withdrawn: string[] = [];
	readonly #archived: string[] = [];

	constructor(
		private readonly wiki: Wiki,
		private readonly draft: Draft,
	) {}

	/** Pages go first, then the file that receives the captures, then the one that gives them up. */
	turnOf(edit: KeptEdit | undefined): number {
		const role = edit && this.wiki.layout.roleOf(edit.path);

		if (role === "inbox") return lengthOf(edit?.before) > lengthOf(edit?.after) ? 1 : 3;

		return role === "archive" ? 2 : 0;
	}

	/** Undefined for an edit that is taken back like any other. */
	takeBack(edit: KeptEdit, current: Uint8Array | undefined): Promise<TakenBack> | undefined {
		const role = this.wiki.layout.roleOf(edit.path);

		if (role === "inbox") return this.#inInbox(edit, current);
		if (role === "archive") return this.#inArchive(edit, current);

		return role === "ledger" ? inLedger(edit, current) : undefined;
	}

	/** A capture that is back must not pass for a sync's copy of an equal one that stays archived. */
	async recount(): Promise<void> {
		if (this.#withdrawn.length + this.#archived.length === 0) return;

		const state = await this.wiki.ingests.read(this.draft);
		const twins = { ...state.twins };

		for (const [texts, step] of [
			[this.#withdrawn, 1],
			[this.#archived, -1],
		] as const) {
			for (const hash of await Promise.all(texts.map((text) => sha256(text)))) {
				twins[hash] = Math.max(0, (twins[hash] ?? 0) + step);
			}
		}

		await this.wiki.ingests.write(this.draft, { ...state, twins });
	}

	async #inInbox(edit: KeptEdit, current: Uint8Array | undefined): Promise<TakenBack> {
		const { path, before, after } = edit;
		const text = current ? editableText(path, current) : NEW_INBOX;
		const leaving = this.#capturesOnlyIn(after, before);
		const capturedSince = less(this.#rawsOf(text), this.#rawsOf(textOf(after)));

		// One that a sync has brought back is there already.
		const isExact = await isUntouched(edit, current);
		const returning = less(this.#capturesOnlyIn(before, after), isExact ? [] : capturedSince);

		for (const raw of leaving) await this.#checkArchived(raw);

		const restored = isExact
			? await takeBack(edit, current)
			: rewritten(
					current,
					withoutCaptures(withCaptures(text, returning, this.#split), leaving, this.#split),
				);

		this.returned += returning.length;

		return restored;
	}

	async #inArchive(edit: KeptEdit, current: Uint8Array | undefined): Promise<TakenBack> {
		const { path, before, after } = edit;
		const text = current ? editableText(path, current) : "";
		const [was, became, is] = [
			readArchive(textOf(before)),
			readArchive(textOf(after)),
			readArchive(text),
		];

		const added = new Set(onlyIn(became, was).map(({ id }) => id));
		const present = is.filter(({ id }) => added.has(id));
		const leaving = await this.#withdrawable(path, present);
		const staying = present.length - leaving.length;

		// One that has been ingested again has another id by now.
		const archivedSince = less(textsOf(is), textsOf(became));
		const entering = onlyIn(onlyIn(was, became), is).filter(
			(entry) => !archivedSince.includes(entry.text),
		);

		const remark =
			staying === 0
				? undefined
				: `It keeps ${count(staying, "entry", "entries")} that a note still cites, or that the inbox does not hold. None is archived twice.`;

		if (remark && leaving.length + entering.length === 0) throw leftAlone(remark);

		const isExact =
			!remark &&
			entering.length === onlyIn(was, became).length &&
			(await isUntouched(edit, current));
		const entries = entering.map(({ id = "", text: raw }) => ({ id, raw }));
		const rest = isExact
			? ""
			: appendToArchive(withoutArchived(text, leaving), stemOf(path), entries);
		const isEmptied = !before && ["", `# ${stemOf(path)}`].includes(rest.trim());

		this.#withdrawn.push(...textsOf(leaving));
		this.#archived.push(...textsOf(entering));

		if (isExact) return takeBack(edit, current);

		return isEmptied || (!current && rest === "")
			? { bytes: undefined }
			: { ...rewritten(current, rest), remark };
	}

	async #withdrawable(path: string, entries: readonly ArchivedEntry[]): Promise<ArchivedEntry[]> {
		const cited = citedEntries(this.wiki, this.draft, path);
		const inbox = (await readInbox(this.wiki, this.draft)).entries.map(({ raw }) =>
			archivedForm(raw),
		);
		const unclaimed = less(inbox, this.#withdrawn);

		return entries.filter(({ id = "", text }) => {
			const index = cited.has("") || cited.has(id) ? -1 : unclaimed.indexOf(text);

			return index !== -1 && unclaimed.splice(index, 1).length > 0;
		});
	}

	async #checkArchived(raw: string): Promise<void> {
		const { content = raw } = this.#split(`***\n\n${raw}`)[0] ?? {};

		const copies = this.wiki.manifest.db.values(
			"SELECT 1 FROM captures WHERE hash IN (?, ?) LIMIT 1",
			await captureHash(raw),
			await sha256(content),
		);

		if (copies.length === 0 && !this.#archived.includes(archivedForm(raw))) {
			throw leftAlone("It holds a capture that the archive does not.");
		}
	}

	#capturesOnlyIn(version: Version | undefined, other: Version | undefined): string[] {
		return less(this.#rawsOf(textOf(version)), this.#rawsOf(textOf(other)));
	}

	#rawsOf(text: string): string[] {
		return this.#split(text).map(({ raw }) => raw);
	}

	readonly #split = (text: string): readonly InboxEntry[] => parseInbox(this.wiki, text).entries;
}

/** A ledger that the ingest began, and that later ones added to, loses just the ingest's lines. */
async function inLedger(edit: KeptEdit, current: Uint8Array | undefined): Promise<TakenBack> {
	if (edit.before || (await isUntouched(edit, current))) return takeBack(edit, current);

	const text = textOf(edit.after);
	const own = new Set(readLedger(text).map(({ line }) => line));
	const heading = text.split("\n").filter((_, index) => !own.has(index + 1));

	return takeBack({ ...edit, before: await versionOf(encodeText(heading.join("\n"))) }, current);
}

async function isUntouched({ after }: KeptEdit, current: Uint8Array | undefined): Promise<boolean> {
	return after?.hash === (current && (await sha256(current)));
}

function rewritten(current: Uint8Array | undefined, text: string): TakenBack {
	return { bytes: encodeText(text, current && decodeText(current).bom), merged: true };
}

function textOf(version: Version | undefined): string {
	if (version && !version.bytes) throw leftAlone("Its earlier content is not in the history.");

	return version?.bytes ? decodeText(version.bytes).text : "";
}

function lengthOf(version: Version | undefined): number {
	return version?.bytes?.length ?? 0;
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
