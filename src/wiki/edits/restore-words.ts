import { readBounded } from "../../changes/draft";
import type { LostText } from "../../markdown/kept-text";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { listSome } from "../../vault/wording";
import { ChangeList } from "../history/change-list";
import type { Wiki } from "../wiki";
import { lostWordsIn } from "./lost-words";

const LIST_ROOM = 1_000;

export interface RestoreRequest {
	readonly client: string;
	/** A change in the history. */
	readonly id: string;
	readonly path: string;
	readonly dryRun: boolean;
}

export interface RestoreResult {
	readonly path: string;
	/** Empty when the change took nothing that is still missing. */
	readonly lost: readonly LostText[];
	/** False in a dry run too. */
	readonly restored: boolean;
}

export interface LostWordsReport {
	/** The notes that were locked or held kept text, and lost some of it to a write on disk. */
	readonly kept_text_changed?: readonly string[];
	readonly kept_text_changed_total?: number;
	readonly warnings: readonly string[];
}

/** Puts back the protected text that a change took from one note. The rest of the change stays. */
export async function restoreWords(wiki: Wiki, request: RestoreRequest): Promise<RestoreResult> {
	await wiki.recorder.catchUp();

	const list = await ChangeList.read(wiki, { isAgent: false, reachesMemory: true });
	const { steps, paths } = list.find(request.id, request.path);
	const [path = request.path] = paths;
	const own = steps.filter((step) => step.path === path || step.before === undefined);

	const { result, change } = await wiki.writer.apply({
		client: request.client,
		action: "restore",
		// It writes what the guards protect, and only in a note that they let callers write.
		guards: [],

		async plan(draft) {
			const [words] = await lostWordsIn(wiki, own, (each) => draft.read(each));

			if (!words || request.dryRun) return words?.lost ?? [];
			if (!words.restored) throw editedSince(path);

			await draft.write(path, words.restored);

			return words.lost;
		},
	});

	return { path, lost: result, restored: change !== undefined };
}

/** For an ingest whose writes on disk are all in the history, as they are once it is finalized. */
export async function reportLostWords(wiki: Wiki, id: string): Promise<LostWordsReport> {
	const { steps } = await wiki.writer.history.timeline();
	const own = steps.filter(({ record }) => record.change === id);
	// A note that cannot be read now must not fail an ingest that is over.
	const found = await lostWordsIn(wiki, own, (path) =>
		readBounded(wiki.host.files, path).catch(() => undefined),
	);
	const paths = found.map(({ path }) => path).sort();

	if (paths.length === 0) return { warnings: [] };

	return {
		kept_text_changed: firstThatFit(paths, LIST_ROOM),
		kept_text_changed_total: paths.length,
		warnings: [
			`Locked or kept text was changed straight on disk, in ${listSome(paths, 3)}. The vault's owner should know, and can restore it in the review of this ingest.`,
		],
	};
}

function editedSince(path: string): SparksError {
	return new SparksError(
		"conflict",
		`${path} has been moved, or edited in the same place, since that change. Copy your words from the change's diff.`,
	);
}
