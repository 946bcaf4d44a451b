import type { Draft } from "../../changes/draft";
import { sha256 } from "../../vault/bytes";
import { keepStale } from "../fixes/keep-stale";
import { groupOf } from "../ingest/store";
import type { Wiki } from "../wiki";
import type { Relocation } from "./relocation";

/** A page that was stale stays so, though its links change or its source moves. */
export async function keepBaselines(
	{ manifest }: Wiki,
	draft: Draft,
	{ from, to }: Relocation,
): Promise<void> {
	await keepStale(manifest, draft.edits);

	// The manifest would follow the source itself, but only if it saw both paths change at once.
	manifest.db.run(
		`INSERT OR REPLACE INTO baselines
		SELECT page_hash, ?, subpath, source_hash FROM baselines WHERE source = ?`,
		to,
		from,
	);
}

/** An open ingest follows its source, and does not take a link in the log for the agent's entry. */
export async function keepIngestInStep(wiki: Wiki, draft: Draft, move: Relocation): Promise<void> {
	const state = await wiki.ingests.read(draft);
	const { open } = state;

	if (!open) return;

	const { before, after } = draft.edits.find(({ path }) => path === wiki.profile.log) ?? {};
	const isUnlogged = before && after && (await sha256(before)) === open.logHash;
	const fingerprints = Object.entries(open.fingerprints ?? {}).map(
		([path, fingerprint]) => [move.newPathOf(path), fingerprint] as const,
	);

	draft.group = groupOf(open);

	await wiki.ingests.write(draft, {
		...state,
		open: {
			...open,
			sources: open.sources.map((path) => move.newPathOf(path)),
			fingerprints: Object.fromEntries(fingerprints),
			logHash: isUnlogged ? await sha256(after) : open.logHash,
		},
	});
}
