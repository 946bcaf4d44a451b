import type { Draft } from "../../changes/draft";
import { linkTo } from "../../markdown/escape";
import { sha256 } from "../../vault/bytes";
import { messageOf } from "../../vault/errors";
import { stemOf } from "../../vault/paths";
import { FINALIZE_STEPS, type FinalizeStep } from "../../vault/profile";
import { count, listSome } from "../../vault/wording";
import { problemsAmong } from "../collections/problems";
import { planCollections } from "../collections/regenerate";
import { Links } from "../filing/links";
import { planIndex } from "../index/update-index";
import { appendToLog } from "../log";
import type { Wiki } from "../wiki";
import type { FinalizeResult } from "./results";
import type { FinishedIngest } from "./store";

const LOGGED_PAGES = 20;

/** Plans its edits, and answers with any warnings. */
type Step = (wiki: Wiki, draft: Draft, finished: FinishedIngest) => Promise<string[] | void>;

const STEPS: Record<FinalizeStep, Step> = {
	collections: async (wiki, draft) => problemsAmong(await planCollections(wiki, draft)),
	index: async (wiki, draft) => void (await planIndex(wiki, draft)),
	log,
};

/**
 * Runs the steps of `on_finalize`, and commits. Each can be repeated, and none can fail the
 * ingest, whose entries are archived by now.
 */
export async function followUp(
	wiki: Wiki,
	client: string,
	finished: FinishedIngest,
): Promise<FinalizeResult> {
	const warnings = [...finished.result.warnings];

	const attempt = async (action: string, step: Step): Promise<void> => {
		try {
			const { result } = await wiki.writer.apply({
				client,
				action,
				guards: [],
				plan: (draft) => {
					draft.group = finished.unfinished?.group;

					return step(wiki, draft, finished);
				},
			});

			warnings.push(...(result ?? []));
		} catch (error) {
			warnings.push(
				`The ingest is finalized, but its ${action} was not written: ${messageOf(error)}`,
			);
		}
	};

	for (const step of FINALIZE_STEPS.filter((each) => wiki.profile.on_finalize.includes(each))) {
		await attempt(step, STEPS[step]);
	}

	// Here and not in the engine, so that the result which a retry repeats names the commit.
	const commit = await wiki.committer.commit({
		client,
		group: finished.unfinished?.group,
		message: finished.unfinished?.message ?? commitMessage(finished.result),
	});

	const result = { ...finished.result, warnings, ...commit };

	const done = { ...finished, result, unfinished: undefined };

	await attempt("result", (_, draft) => storeResult(wiki, draft, done));

	return result;
}

/** Logs only an ingest that did something, and only if nobody has logged since it was prepared. */
async function log(
	wiki: Wiki,
	draft: Draft,
	{ result, unfinished }: FinishedIngest,
): Promise<void> {
	const existing = await draft.read(wiki.profile.log);
	const summary = summarise(result);

	if ((existing ? await sha256(existing) : null) !== unfinished?.logHash) return;
	if (summary === "" && result.pages_changed_total === 0) return;

	const links = result.pages_changed
		.filter((path) => wiki.manifest.files.get(path))
		.map((path) => linkFromLog(wiki, path));

	await appendToLog(wiki, draft, {
		action: "ingest",
		title: unfinished.message ?? (summary || count(result.pages_changed_total, "page")),
		text: links.length > 0 ? `Pages: ${listSome(links, LOGGED_PAGES)}` : undefined,
	});
}

function linkFromLog(wiki: Wiki, path: string): string {
	if (wiki.profile.link_style !== "markdown") return linkTo(path);

	return new Links(wiki, []).from(wiki.profile.log, { path, label: stemOf(path) });
}

/** Such as "3 entries, 1 source". Empty when nothing was archived or recorded. */
function summarise({ entry_count, sources_ingested, sources_skipped }: FinalizeResult): string {
	return [
		entry_count > 0 && count(entry_count, "entry", "entries"),
		sources_ingested > 0 && count(sources_ingested, "source"),
		sources_skipped > 0 && `${count(sources_skipped, "source")} skipped`,
	]
		.filter(Boolean)
		.join(", ");
}

/** Scripts written for yogirk/sparks look for "ingest: N entries", even when N is 1. */
function commitMessage(result: FinalizeResult): string {
	const ofSources = result.entry_count === 0 && summarise(result);

	return `ingest: ${ofSources || `${result.entry_count} entries`}`;
}

/** Of two finalizes that overlap, the first made the commit, and its result is kept. */
async function storeResult({ ingests }: Wiki, draft: Draft, done: FinishedIngest): Promise<void> {
	const state = await ingests.read(draft);
	const isDone = ({ result, unfinished }: FinishedIngest): boolean =>
		unfinished !== undefined && result.ingest_id === done.result.ingest_id;

	await ingests.write(draft, {
		...state,
		finished: state.finished.map((each) => (isDone(each) ? done : each)),
	});
}
