import type { Draft } from "../../changes/draft";
import { Manifest } from "../../manifest/manifest";
import { factsOf } from "../../manifest/note-facts";
import { parseNote } from "../../markdown/parse-note";
import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import { inBatches, pacer } from "../../vault/scheduling";
import { MovedFolderFinder } from "../lint/habits/moved-folders";
import { isInScope, type LintScope } from "../lint/lint";
import { BATCH_FILES, type Found, type LintSubject, runChecks } from "../lint/run-checks";
import type { Wiki } from "../wiki";

/**
 * Lint on the wiki as a draft would leave it, by means of a copy of the manifest. So the fixes that
 * other fixes bring to light are part of the same change, and a second run finds nothing to do.
 */
export class Rehearsal {
	/** The notes whose rows are known to be of the text that the draft holds. */
	readonly #confirmed = new Set<string>();
	readonly #edited = new Set<string>();
	#offers: Map<string, Found[]> | undefined;

	private constructor(
		private readonly subject: Omit<LintSubject, "habits">,
		private readonly scope: LintScope,
		private readonly draft: Draft,
		private readonly pace: () => Promise<void>,
	) {}

	/** It must be closed. */
	static async open(wiki: Wiki, scope: LintScope, draft: Draft): Promise<Rehearsal> {
		const pace = pacer(wiki.host.clock);
		const promised = await wiki.ingests.promisedArchives();

		const { image, layout } = await wiki.tracker.whileSteady(() =>
			Promise.resolve({ image: wiki.manifest.db.export(), layout: wiki.layout }),
		);

		return new Rehearsal(
			{ manifest: await Manifest.open(image, pace), layout, promised },
			scope,
			draft,
			pace,
		);
	}

	close(): void {
		this.subject.manifest.db.close();
	}

	async write(path: string, text: string): Promise<void> {
		await this.draft.writeText(path, text);
		this.#edited.add(path);
	}

	/** The findings that have a fix, by path, each of them true of the text that the draft holds. */
	async offers(): Promise<ReadonlyMap<string, readonly Found[]>> {
		while (!this.#offers || this.#edited.size > 0) {
			await this.subject.manifest.db.batch(() => this.#takeInEdits());
			this.#offers = await this.#lint();

			for (const path of this.#offers.keys()) await this.#confirm(path);
		}

		return this.#offers;
	}

	async #lint(): Promise<Map<string, Found[]>> {
		const { checks, includes, cause } = this.scope;
		const { manifest, layout } = this.subject;
		const ids = manifest.files.all().flatMap(({ id, path }) => (includes(path) ? [id] : []));

		// No fix depends on any other habit.
		const habits = { movedFolders: new MovedFolderFinder(manifest, layout).find() };
		const subject = { ...this.subject, habits };
		const offers = new Map<string, Found[]>();

		for (const batch of inBatches(ids, BATCH_FILES)) {
			for (const found of (await runChecks(checks, subject, batch, this.pace)).values()) {
				const wanted = found
					.filter(({ fix, fixNeedsAsking }) => fix && (cause !== undefined || !fixNeedsAsking))
					.filter((each) => isInScope(each, this.scope));

				if (wanted[0]) offers.set(wanted[0].issue.path, wanted);
			}
		}

		return offers;
	}

	/** A note may have been saved since the manifest last looked at it. */
	async #confirm(path: string): Promise<void> {
		if (this.#confirmed.has(path)) return;

		const bytes = await this.draft.read(path);
		const hash = bytes && (await sha256(bytes));

		if (hash !== this.subject.manifest.files.get(path)?.hash) this.#edited.add(path);

		this.#confirmed.add(path);
		await this.pace();
	}

	async #takeInEdits(): Promise<void> {
		const { manifest, layout } = this.subject;

		for (const path of this.#edited) {
			const record = manifest.files.get(path);
			const bytes = await this.draft.read(path);
			const { text, encoding } = decodeText(bytes ?? new Uint8Array());

			if (!record) continue;

			const note = { path, role: record.role, text, metadata: parseNote(text) };
			const isReadable = bytes && encoding === "utf-8";
			const facts = isReadable ? await factsOf(note, layout) : undefined;

			manifest.setContent(record, facts);
			await this.pace();
		}

		this.#edited.clear();
	}
}
