import type { Tracker } from "../../manifest/tracker";
import type { Clock } from "../../vault/host";
import type { Layout } from "../../vault/layout";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import { inBatches, pacer } from "../../vault/scheduling";
import { clip } from "../../vault/wording";
import type { IngestStore } from "../ingest/store";
import type { LintContext } from "./check";
import { LINT_CHECKS } from "./checks";
import { Findings } from "./findings";
import type { Issue } from "./issue";

/** Small enough that no query on a batch holds up typing. */
const BATCH_FILES = 2_000;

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
		const context = this.#context();
		const issues = new Map(ids.map((id) => [id, [] as Issue[]]));

		this.#select(ids);

		const isOff = this.#switchedOff();

		for (const check of LINT_CHECKS) {
			if (context.layout.profile.checks_off.includes(check.name)) continue;

			for (const { file, line, message, target, severity } of await check.find(context)) {
				if (isOff(file, check.name)) continue;

				issues.get(file)?.push({
					check: check.name,
					path: context.files.withId(file)?.path ?? "",
					line,
					severity: severity ?? check.severity,
					message,
					target: target && clip(target, 400),
					fixable: false,
				});
			}

			await pace();
		}

		for (const [file, found] of issues) this.#findings.replace(file, found);
	}

	#select(ids: readonly number[]): void {
		const { db } = this.tracker.manifest;

		db.run("DELETE FROM linted");
		db.run(
			`INSERT INTO linted
			SELECT files.id, iif(notes.generated, 'generated', role) FROM json_each(?) chosen
			CROSS JOIN files ON files.id = chosen.value LEFT JOIN notes ON notes.file = files.id
			WHERE role NOT IN ('other', 'ignored')`,
			JSON.stringify(ids),
		);
	}

	/** A page's `lint_off` names checks, or is `true` or `all` for every one. */
	#switchedOff(): (file: number, check: string) => boolean {
		const rows = this.tracker.manifest.db.rows<{ file: number; value: string }>(
			`SELECT file, value FROM linted
			CROSS JOIN properties ON file = linted.id AND key = 'lint_off' AND value IS NOT NULL`,
		);

		const names = new Map<number, string[]>();

		for (const { file, value } of rows) {
			names.set(file, [...(names.get(file) ?? []), ...value.toLowerCase().split(/[\s,]+/)]);
		}

		return (file, check) =>
			names.get(file)?.some((name) => [check, "all", "true"].includes(name)) ?? false;
	}

	#context(): LintContext {
		const { db, files } = this.tracker.manifest;

		const isPromised = (target: string, from: number): boolean => {
			const candidates = this.#promised.filter((path) => fileKey(path) === linkKey(target));

			return (
				candidates.length > 0 &&
				resolveLink(target, files.withId(from)?.path ?? "", candidates) !== undefined
			);
		};

		return { db, files, layout: this.tracker.profile.layout, isPromised };
	}
}
