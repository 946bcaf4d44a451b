import type { Draft } from "../../changes/draft";
import type { FileRecord } from "../../manifest/file-table";
import { setProperties } from "../../markdown/edits/edit-properties";
import { recordInLedger } from "../../markdown/ledger";
import { localDate } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import type { Layout } from "../../vault/layout";
import { compareText } from "../../vault/paths";
import { PROFILE_PATH, type Profile } from "../../vault/profile";
import { PROFILE_KEYS, propertiesFor } from "../../vault/profile-properties";
import { checkApart } from "../chosen-folders";
import { newProfileNote } from "../profile-note";
import type { Wiki } from "../wiki";
import { checkNotesApart, readCorrections, type Corrections } from "./corrections";
import { findingsOf, leftOut } from "./findings";
import { propose, statedKeys } from "./proposal";
import type { AdoptionResult } from "./results";

const NOTHING_TO_ADOPT =
	"Sparks found no wiki in this vault. Name the folders that hold its pages, or run init to create one.";

export interface AdoptionRequest {
	readonly client: string;
	readonly corrections: Corrections;
	/** Record the sources that are there now as ingested. */
	readonly markSources: boolean;
	readonly dryRun: boolean;
}

/** Writes down the inferred profile, as corrected. Of the vault's notes it changes only the ledger. */
export async function adoptWiki(wiki: Wiki, request: AdoptionRequest): Promise<AdoptionResult> {
	const { client, markSources, dryRun } = request;
	const proposal = await propose(wiki, readCorrections(wiki, request.corrections));
	const { layout, usage, hasWiki } = proposal;

	checkApart(layout.profile);
	checkNotesApart(layout.profile);
	if (!hasWiki && !dryRun) throw new SparksError("no_wiki", NOTHING_TO_ADOPT);

	const written: string[] = [];

	const change = async <Result>(plan: (draft: Draft) => Promise<Result>): Promise<Result> => {
		const applied = await wiki.writer.apply({ client, action: "adopt", guards: [], plan });

		for (const { path } of applied.change?.edits ?? []) written.push(path);

		return applied.result;
	};

	if (!dryRun) await change((draft) => planProfile(wiki, draft, layout.profile));

	// A change of its own, since a folder's files are hashed only once the profile makes them sources.
	const marked = markSources && !dryRun ? await change((draft) => planLedger(wiki, draft)) : 0;

	return {
		vault_root: wiki.host.vault.root,
		has_wiki: hasWiki,
		pages: usage.pages,
		findings: await findingsOf(wiki, proposal),
		left_out: leftOut(wiki, proposal),
		sources_unrecorded: unrecordedSources(wiki, layout).length,
		sources_marked: marked,
		written,
	};
}

/** A profile that is there keeps its rules, its comments and each key that does not change. */
async function planProfile(wiki: Wiki, draft: Draft, profile: Profile): Promise<void> {
	const stated = statedKeys(wiki);
	const properties = propertiesFor(profile);
	const existing = await draft.readText(PROFILE_PATH);

	const changes = PROFILE_KEYS.filter((key) => !isSame(profile[key], stated[key])).map(
		(key) => [key, properties[key] ?? null] as const,
	);

	if (changes.length === 0) return;

	await draft.writeText(
		PROFILE_PATH,
		wiki.tracker.profile.declared || existing !== undefined
			? setProperties(existing ?? "", Object.fromEntries(changes))
			: newProfileNote(profile),
	);
}

/** Answers with the number of sources that get a line. */
async function planLedger(wiki: Wiki, draft: Draft): Promise<number> {
	const { ledger } = wiki.profile;
	const date = localDate(wiki.host.clock);

	const records = unrecordedSources(wiki, wiki.layout).flatMap(({ path, fingerprint }) =>
		fingerprint ? { path, date, outcome: "ingested" as const, fingerprint } : [],
	);

	if (records.length > 0) {
		await draft.writeText(ledger, recordInLedger(await draft.readText(ledger), records));
	}

	return records.length;
}

/** A line whose link is broken counts by its hash, as it does in an ingest. */
function unrecordedSources({ manifest: { db, files } }: Wiki, layout: Layout): FileRecord[] {
	const recorded = new Set(
		db.values<number | string>(
			`SELECT coalesce(resolved, fingerprint) FROM ledger
			JOIN links ON links.file = ledger.file AND links.position = ledger.link`,
		),
	);

	return files
		.all()
		.filter(({ path }) => layout.roleOf(path) === "source" && !layout.isRetired(path))
		.filter(({ id, fingerprint }) => !recorded.has(id) && !recorded.has(fingerprint ?? id))
		.sort((a, b) => compareText(a.path, b.path));
}

function isSame(a: unknown, b: unknown): boolean {
	return JSON.stringify(a) === JSON.stringify(b);
}
