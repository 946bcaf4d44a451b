import { RECOVERED_FOLDER } from "../changes/recovered-notes";
import { SCHEMA_VERSION } from "../manifest/schema";
import { localTimestamp } from "../vault/calendar";
import { firstThatFit } from "../vault/fitting";
import { isGoDatabase } from "../vault/go-config";
import { PROFILE_PATH } from "../vault/profile";
import { clip, count } from "../vault/wording";
import { countInbox } from "./ingest/inbox";
import type { OpenIngestSummary } from "./ingest/results";
import type { OpenIngest } from "./ingest/store";
import { LINT_CHECKS } from "./lint/checks";
import type { Wiki } from "./wiki";

export const NO_WIKI = "This vault has no wiki yet. Run init to create one; it overwrites nothing.";

const INFERRED = `There is no ${PROFILE_PATH}, so the wiki's shape is inferred. The person can check it and write it down: "Adopt this vault" in Obsidian, or "sparks adopt".`;

const LISTED_TYPES = 50;

export interface StatusResult {
	readonly vault_root: string;
	readonly vault_name: string;
	readonly host: "obsidian" | "folder";
	readonly schema_version: number;
	/** False in a vault with no wiki in it, where `init` would make one. */
	readonly has_wiki: boolean;
	/** Where the wiki's shape comes from. `Sparks.md` may give only a part of it. */
	readonly profile: "declared" | "partly inferred" | "inferred";
	/** The inbox's path. */
	readonly inbox: string;
	readonly pages: number;
	readonly pages_by_type: Readonly<Record<string, number>>;
	/** `changed` and `deleted` count from the last finished ingest. */
	readonly files: { readonly total: number; readonly changed: number; readonly deleted: number };
	readonly inbox_pending: number;
	readonly sources_pending: number;
	readonly open_ingest?: OpenIngestSummary;
	readonly still_indexing?: number;
	/** What stands in the way, such as a broken `Sparks.md`, and what to do about it. */
	readonly warnings: readonly string[];
}

export async function statusOf(wiki: Wiki): Promise<StatusResult> {
	const { host, manifest } = wiki;
	const { open, finished } = await wiki.ingests.peek();
	// With no wiki, a note of that name is only one of the person's own.
	const inbox = wiki.exists ? await countInbox(wiki) : { pending: 0, warnings: [] };
	const since = finished.at(-1)?.time ?? 0;
	const files = manifest.files.all().filter(({ path }) => !isGoDatabase(path));
	const removed = manifest.db.values<string>(
		"SELECT path FROM removed_files WHERE time > ?",
		since,
	);

	return {
		vault_root: host.vault.root,
		vault_name: clip(wiki.tracker.profile.name ?? host.vault.name),
		host: host.kind,
		schema_version: SCHEMA_VERSION,
		has_wiki: wiki.exists,
		profile: originOfProfile(wiki),
		inbox: wiki.profile.inbox,
		pages: files.filter(({ role }) => role === "page").length,
		pages_by_type: pagesByType(wiki),
		files: {
			total: files.length,
			changed: files.filter(({ mtime }) => mtime > since).length,
			deleted: removed.filter((path) => !isGoDatabase(path)).length,
		},
		inbox_pending: inbox.pending,
		sources_pending: wiki.waitingSources.all().length,
		open_ingest: open && summarise(wiki, open),
		still_indexing: host.metadata.pending() || undefined,
		warnings: firstThatFit(
			[
				...warnOfProfile(wiki),
				...inbox.warnings,
				...warnOfRecovery(wiki),
				...warnOfUnreadable(wiki),
			],
			4_000,
		),
	};
}

function originOfProfile({ tracker }: Wiki): StatusResult["profile"] {
	const { declared, inference } = tracker.profile;

	if (!declared) return "inferred";

	return inference ? "partly inferred" : "declared";
}

export function pagesByType({ manifest }: Wiki): Record<string, number> {
	const rows = manifest.db.rows<{ type: string; pages: number }>(
		`SELECT type, count(*) AS pages FROM files JOIN notes ON notes.file = files.id
		WHERE role = 'page' AND type IS NOT NULL GROUP BY type ORDER BY pages DESC, type LIMIT ?`,
		LISTED_TYPES,
	);

	return Object.fromEntries(rows.map(({ type, pages }) => [clip(type, 60), pages]));
}

function summarise({ host }: Wiki, open: OpenIngest): OpenIngestSummary {
	return {
		ingest_id: open.id,
		client: open.client,
		opened_at: localTimestamp(host.clock, open.openedAt),
		entries: open.returned,
		sources: open.sources.length,
	};
}

function warnOfProfile(wiki: Wiki): string[] {
	const { problem, warnings, declared } = wiki.tracker.profile;

	if (problem) return [problem.message];
	if (!wiki.exists) return [NO_WIKI];
	if (!declared) return [INFERRED];

	const unknownChecks = wiki.profile.checks_off
		.filter((name) => !LINT_CHECKS.some((check) => check.name === name))
		.map((name) => `checks_off in ${PROFILE_PATH} names "${clip(name)}", which is not a check.`);

	return [...warnings, ...unknownChecks, ...warnOfMiscasedPaths(wiki)];
}

/** Such a path matches nothing, which for `ignore` would leave private notes within reach. */
function warnOfMiscasedPaths({ profile, manifest }: Wiki): string[] {
	const { page_folders, source_folders, ignore, readable, writable, rules, inbox, index, log } =
		profile;

	return [page_folders, source_folders, ignore, readable, writable, rules, inbox, index, log]
		.flat()
		.map((path) => [path, manifest.files.spellingOf(path) ?? path])
		.filter(([path, spelling]) => path !== spelling)
		.map(
			([path, spelling]) =>
				`${PROFILE_PATH} names "${path}", but the vault spells it "${spelling}". Correct the case.`,
		);
}

function warnOfRecovery({ manifest }: Wiki): string[] {
	const saved = manifest.files.pathsInside(RECOVERED_FOLDER).length;

	if (saved === 0) return [];

	return [
		`"${RECOVERED_FOLDER}" holds ${count(saved, "file")} with text from before an interrupted change. Compare it with the notes, then delete the folder.`,
	];
}

function warnOfUnreadable({ host }: Wiki): string[] {
	return (host.files.unreadable?.() ?? []).map(
		(path) => `Sparks has no permission to read ${path}, so links into it look broken.`,
	);
}
