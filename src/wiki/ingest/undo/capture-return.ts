import { editableText, type Draft } from "../../../changes/draft";
import type { KeptEdit, Version } from "../../../changes/history/kept-edit";
import { leftAlone, takeBack, type TakenBack } from "../../../changes/take-back";
import { archivedForm } from "../../../markdown/captures/archive";
import { NEW_INBOX, type InboxEntry } from "../../../markdown/captures/inbox";
import { sha256 } from "../../../vault/bytes";
import type { Wiki } from "../../wiki";
import { captureHash } from "../freeze";
import { parseInbox, readInbox } from "../inbox";
import { citedEntries } from "./citers";
import { less } from "./entry-sets";
import { takeBackInArchive } from "./in-archive";
import { takeBackInLedger } from "./in-ledger";
import { withCaptures, withoutCaptures } from "./inbox-edits";
import { isUntouched, rewritten, textOf } from "./versions";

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

		return role === "ledger" ? takeBackInLedger(edit, current) : undefined;
	}

	/** A capture that is back must not pass for a sync's copy of an equal one that stays archived. */
	async recount(): Promise<void> {
		if (this.#withdrawn.length + this.#archived.length === 0) return;

		const state = await this.wiki.ingests.read(this.draft);
		const twins = { ...state.twins };

		const add = async (text: string, amount: number): Promise<void> => {
			const hash = await sha256(text);

			twins[hash] = Math.max(0, (twins[hash] ?? 0) + amount);
		};

		for (const text of this.#withdrawn) {
			// One with no equal is not counted, so it is known if a sync brings its archive back.
			if (twins[await sha256(text)] || (await this.#mayHaveEqual(text))) await add(text, 1);
		}

		for (const text of this.#archived) await add(text, -1);

		await this.wiki.ingests.write(this.draft, { ...state, twins });
	}

	/** An entry that yogirk/sparks archived lacks its date line, so its hash does not tell. */
	async #mayHaveEqual(text: string): Promise<boolean> {
		const copies = this.wiki.manifest.db.values(
			"SELECT 1 FROM captures WHERE hash = ? OR id IS NULL LIMIT 2",
			await sha256(text),
		);

		return copies.length > 1;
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
		const cited = citedEntries(this.wiki, this.draft, edit.path);
		const { entries } = await readInbox(this.wiki, this.draft);
		const inInbox = entries.map(({ raw }) => archivedForm(raw));
		const unclaimed = less(inInbox, this.#withdrawn);

		const outcome = await takeBackInArchive(edit, current, ({ id = "", text }) => {
			const index = cited.has("") || cited.has(id) ? -1 : unclaimed.indexOf(text);

			return index !== -1 && unclaimed.splice(index, 1).length > 0;
		});

		this.#withdrawn.push(...outcome.withdrawn);
		this.#archived.push(...outcome.archived);

		return outcome;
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

function lengthOf(version: Version | undefined): number {
	return version?.bytes?.length ?? 0;
}
