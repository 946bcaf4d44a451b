import type { Draft } from "../../changes/draft";
import { recordInLedger, type LedgerRecord, type Outcome } from "../../markdown/ledger";
import { localDate } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import type { Wiki } from "../wiki";
import type { OpenIngest } from "./store";
import { findSource, sourcesCitedOnlyBy } from "./waiting-sources";

export interface SourceChoice {
	/** Undefined takes those that were prepared, and those that the changed pages began to cite. */
	readonly sources?: readonly string[];
	readonly skip: readonly string[];
}

export interface ClosedSources {
	readonly ingested: readonly string[];
	readonly skipped: number;
	readonly warnings: readonly string[];
}

/** Plans the ledger's lines for an ingest's source files. */
export async function closeSources(
	wiki: Wiki,
	draft: Draft,
	choice: SourceChoice,
	ingest: OpenIngest,
	changedPages: readonly string[],
): Promise<ClosedSources> {
	const outcomes = new Map<string, Outcome>();
	const named =
		choice.sources && new Set(choice.sources.map((given) => findSource(wiki, given).path));

	for (const path of named ?? [...ingest.sources, ...sourcesCitedOnlyBy(wiki, changedPages)]) {
		outcomes.set(path, "ingested");
	}

	for (const { path } of choice.skip.map((given) => findSource(wiki, given))) {
		if (named?.has(path)) {
			throw new SparksError("invalid_input", `${path} is in both sources and skip. Choose one.`);
		}

		outcomes.set(path, "skipped");
	}

	const date = localDate(wiki.host.clock);
	const records: LedgerRecord[] = [];
	const warnings: string[] = [];

	for (const [path, outcome] of outcomes) {
		const current = wiki.manifest.files.get(path)?.fingerprint;

		if (!current) {
			warnings.push(`${path} is gone or cannot be read, so it was not recorded.`);
			continue;
		}

		const fingerprint = ingest.fingerprints?.[path] ?? current;

		records.push({ path, date, outcome, fingerprint });
		if (fingerprint !== current)
			warnings.push(`${path} was edited after prepare, so it waits again.`);
	}

	if (records.length > 0) {
		const { ledger } = wiki.profile;

		await draft.writeText(ledger, recordInLedger(await draft.readText(ledger), records));
	}

	const ingested = records.filter(({ outcome }) => outcome === "ingested").map(({ path }) => path);

	return { ingested, skipped: records.length - ingested.length, warnings };
}
