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
	/** What the findings were made from. */
	#last: (LintSubject & { readonly reader: HabitReader; readonly version: number }) | undefined;

	constructor(
		private readonly clock: Clock,
		private readonly tracker: Tracker,
		private readonly ingests: IngestStore,
		private readonly quotes: QuoteChecker,
	) {}

	/** The findings for the manifest as it stands. */
	async current(): Promise<Findings> {
		const promised = await this.ingests.promisedArchives();

		return this.tracker.whileSteady(async () => {
			const pace = pacer(this.clock);
			const subject = await this.#takeStock(promised);

			try {
				for (const batch of inBatches(this.#filesToLint(), BATCH_FILES)) {
					await this.#lint(subject, batch, pace);
				}
			} catch (error) {
				subject.manifest.touchAll();
				throw error;
			}

			return this.#findings;
		});
	}

	/** What is wrong in a file itself. That nothing leads to it yet is true of every new one. */
	async issuesOf(path: string): Promise<readonly Issue[]> {
		const findings = await this.current();
		const file = this.tracker.manifest.files.get(path);

		return file ? findings.of(file.id) : [];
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

	#filesToLint(): number[] {
		const { manifest } = this.tracker;
		const touched = manifest.takeTouched();

		if (touched !== "all") return [...touched];

		this.#findings = new Findings();

		return manifest.files.all().map(({ id }) => id);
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
