import type { Tracker } from "../../manifest/tracker";
import { keptLines } from "../../markdown/kept-text";
import { decodeText } from "../../markdown/text";
import type { Clock } from "../../vault/host";
import { fileKey } from "../../vault/link-resolver";
import { inBatches, pacer } from "../../vault/scheduling";
import { applyFixes } from "../fixes/apply-fixes";
import { type Fix, mayFail } from "../fixes/fix";
import type { IngestStore } from "../ingest/store";
import type { QuoteChecker } from "../quotes/quote-checker";
import { LINT_CHECKS } from "./checks";
import { Findings } from "./findings";
import { HabitReader } from "./habits/habits";
import type { Issue } from "./issue";
import { BATCH_FILES, type Found, type LintSubject, runChecks } from "./run-checks";

/** Runs the checks, and after the first time only on the files that an edit can have affected. */
export class Linter {
	#findings = new Findings();
	/** The files whose findings are out of date. */
	#due = new Set<number>();
	/** What the findings were made from. */
	#last: (LintSubject & { readonly reader: HabitReader; readonly version: number }) | undefined;

	constructor(
		private readonly clock: Clock,
		private readonly tracker: Tracker,
		private readonly ingests: IngestStore,
		private readonly quotes: QuoteChecker,
	) {}

	/**
	 * The findings for the manifest as it stands. Writes need not wait for the end of a long run.
	 *
	 * @param urgentWork Gives what should have the thread to itself, if there is any just now.
	 */
	async current(urgentWork?: () => Promise<void> | undefined): Promise<Findings> {
		for (;;) {
			await urgentWork?.();

			const findings = await this.#whileSteady(async (lint) => {
				for (const batch of inBatches([...this.#due], BATCH_FILES)) {
					await lint(batch);
					if (this.tracker.isWanted || urgentWork?.()) break;
				}

				return this.#due.size === 0 && this.#findings;
			});

			if (findings) return findings;
		}
	}

	/** What is wrong in a file itself. That nothing leads to it yet is true of every new one. */
	issuesOf(path: string): Promise<readonly Issue[]> {
		return this.#whileSteady(async (lint) => {
			const file = this.tracker.manifest.files.get(path);

			if (file && this.#due.has(file.id)) await lint([file.id]);

			return file ? this.#findings.of(file.id) : [];
		});
	}

	/** Runs a task once it is known which files are due. */
	async #whileSteady<T>(
		task: (lint: (ids: readonly number[]) => Promise<void>) => Promise<T>,
	): Promise<T> {
		const promised = await this.ingests.promisedArchives();

		return this.tracker.whileSteady(async () => {
			const pace = pacer(this.clock);
			const subject = await this.#takeStock(promised);

			this.#takeTouched();

			// Checks write too: the files in hand, and their verdicts on quotations.
			return subject.manifest.db.batch(() => task((ids) => this.#lint(subject, ids, pace)));
		});
	}

	/** Touches the files that are affected by a change in anything but the notes. */
	async #takeStock(promised: readonly string[]): Promise<LintSubject> {
		const { manifest, profile, texts } = this.tracker;
		const { layout } = profile;
		const { version } = manifest;
		const last = this.#last?.layout === layout ? this.#last : undefined;
		const reader = last?.reader ?? new HabitReader(manifest, layout, texts);
		const habits = last?.version === version ? last.habits : await reader.read();

		if (habits !== last?.habits) manifest.touchAll();
		else if (promised.join() !== last.promised.join()) {
			for (const path of [...promised, ...last.promised]) {
				manifest.links.touchLinksNamed(fileKey(path));
			}
		}

		await this.quotes.followIngest();
		this.#last = {
			manifest,
			layout,
			habits,
			promised,
			quotes: this.quotes,
			texts,
			reader,
			version,
		};

		return this.#last;
	}

	#takeTouched(): void {
		const { manifest } = this.tracker;
		const touched = manifest.takeTouched(this);

		if (touched === "all") {
			this.#findings = new Findings();
			this.#due = new Set(manifest.files.all().map(({ id }) => id));
		} else {
			for (const id of touched) this.#due.add(id);
		}
	}

	async #lint(
		subject: LintSubject,
		ids: readonly number[],
		pace: () => Promise<void>,
	): Promise<void> {
		for (const [id, found] of await runChecks(LINT_CHECKS, subject, ids, pace)) {
			const working = found.some(({ fix }) => fix)
				? await this.#workingFixes(id, found)
				: undefined;

			this.#findings.replace(
				id,
				found.map(({ issue, fix, fixNeedsAsking, cause, withholds, wants }) => {
					const hasFix = fix !== undefined && working?.has(fix) === true;
					const fixable = hasFix && !fixNeedsAsking;

					return { issue: { ...issue, fixable }, hasFix, cause, withholds, wants };
				}),
			);

			this.#due.delete(id);
			if (working) await pace();
		}
	}

	/**
	 * A check sees only the manifest, so its fix is tried on the text that the rows were made from.
	 * Should the cache have lost that text, the check is believed.
	 */
	async #workingFixes(id: number, found: readonly Found[]): Promise<ReadonlySet<Fix>> {
		const { db, files } = this.tracker.manifest;
		const offered = found.flatMap(({ fix }) => fix ?? []);
		const needsText =
			offered.some(mayFail) ||
			db.values("SELECT 1 FROM properties WHERE file = ? AND key = 'locked'", id).length > 0;
		const hash = needsText && files.withId(id)?.hash;
		const bytes = hash && (await this.tracker.texts.get(hash));

		if (!bytes) return new Set(offered);

		const { text } = decodeText(bytes);
		const isKept = keptLines(text);
		const fixes = found.flatMap(({ fix, issue }) => (fix && !isKept(issue.line) ? [fix] : []));
		const { applied } = applyFixes(text, fixes.filter(mayFail));

		return new Set([...applied, ...fixes.filter((fix) => !mayFail(fix))]);
	}
}
