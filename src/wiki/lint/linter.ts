import type { Tracker } from "../../manifest/tracker";
import { decodeText } from "../../markdown/text";
import type { Clock } from "../../vault/host";
import type { Layout } from "../../vault/layout";
import { fileKey } from "../../vault/link-resolver";
import { inBatches, pacer } from "../../vault/scheduling";
import { applyFixes } from "../fixes/apply-fixes";
import { type Fix, mayFail } from "../fixes/fix";
import type { IngestStore } from "../ingest/store";
import { LINT_CHECKS } from "./checks";
import { Findings } from "./findings";
import type { Issue } from "./issue";
import { BATCH_FILES, type Found, runChecks } from "./run-checks";

/** Runs the checks, and after the first time only on the files that an edit can have affected. */
export class Linter {
	#findings = new Findings();
	#layout: Layout | undefined;
	#promised: readonly string[] = [];

	constructor(
		private readonly clock: Clock,
		private readonly tracker: Tracker,
		private readonly ingests: IngestStore,
	) {}

	/** The findings for the manifest as it stands. */
	async current(): Promise<Findings> {
		const promised = await this.ingests.promisedArchives();

		return this.tracker.whileSteady(async () => {
			const ids = this.#filesToLint(promised);
			const pace = pacer(this.clock);

			try {
				for (const batch of inBatches(ids, BATCH_FILES)) await this.#lint(batch, pace);
			} catch (error) {
				this.tracker.manifest.touchAll();
				throw error;
			}

			return this.#findings;
		});
	}

	async issuesOf(path: string): Promise<readonly Issue[]> {
		const findings = await this.current();
		const file = this.tracker.manifest.files.get(path);

		return file ? findings.of(file.id) : [];
	}

	#filesToLint(promised: readonly string[]): number[] {
		const { manifest, profile } = this.tracker;

		if (profile.layout !== this.#layout) manifest.touchAll();

		if (promised.join() !== this.#promised.join()) {
			for (const path of [...promised, ...this.#promised])
				manifest.links.touchLinksNamed(fileKey(path));
		}

		this.#layout = profile.layout;
		this.#promised = promised;

		const touched = manifest.takeTouched();

		if (touched !== "all") return [...touched];

		this.#findings = new Findings();

		return manifest.files.all().map(({ id }) => id);
	}

	async #lint(ids: readonly number[], pace: () => Promise<void>): Promise<void> {
		const { manifest, profile } = this.tracker;
		const subject = { manifest, layout: profile.layout, promised: this.#promised };

		for (const [id, found] of await runChecks(LINT_CHECKS, subject, ids, pace)) {
			const working = await this.#workingFixes(id, found);

			this.#findings.replace(
				id,
				found.map(({ issue, fix }) => ({
					...issue,
					fixable: fix !== undefined && working.has(fix),
				})),
			);

			if (found.length > 0) await pace();
		}
	}

	/**
	 * A check sees only the manifest, so its fix is tried on the text that the rows were made from.
	 * Should the cache have lost that text, the check is believed.
	 */
	async #workingFixes(id: number, found: readonly Found[]): Promise<ReadonlySet<Fix>> {
		const fixes = found.flatMap(({ fix }) => fix ?? []);
		const doubtful = fixes.filter(mayFail);
		const hash = doubtful.length > 0 && this.tracker.manifest.files.withId(id)?.hash;
		const bytes = hash && (await this.tracker.texts.get(hash));

		if (!bytes) return new Set(fixes);

		const { applied } = applyFixes(decodeText(bytes).text, doubtful);

		return new Set([...applied, ...fixes.filter((fix) => !mayFail(fix))]);
	}
}
