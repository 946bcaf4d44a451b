import { Draft } from "../../../changes/draft";
import type { Step, Timeline } from "../../../changes/history/timeline";
import type { HeldLock } from "../../../vault/host";
import { pacer } from "../../../vault/scheduling";
import { ingestIdOf } from "../../ingest/store";
import { CaptureReturn } from "../../ingest/undo/capture-return";
import type { Wiki } from "../../wiki";
import { ChangeList, type ListedChange, type Reader } from "../change-list";
import type { UndoneFile, UndoOutcome, UndoResult } from "../results";
import { textsOf } from "../texts";
import { destinationsIn, movesAmong, stepsByFile } from "./moves";
import { Reversal, type Undoing } from "./reversal";

const STILL_OPEN =
	"The ingest is still open, and its captures are still in the inbox. Write its pages anew, or abort it.";
const INCOMPLETE = "History has dropped the start of this change, so that part was not undone.";
const MOVE_STANDS = "The move that it follows could not be undone.";

export interface UndoRequest {
	readonly client: string;
	readonly reader: Reader;
	readonly id: string;
	readonly path?: string;
	readonly dryRun: boolean;
}

/** Takes back a change, or one file of it, as one change of its own. */
export async function undoChange(wiki: Wiki, request: UndoRequest): Promise<UndoResult> {
	if (request.dryRun) {
		await wiki.host.files.saveEditors();
		await wiki.recorder.catchUp();

		return { ...(await plan(wiki, new Draft(wiki.host.files), request)), dry_run: true };
	}

	const { result, change } = await wiki.writer.apply({
		client: request.client,
		action: "undo",
		// Each file is guarded by itself, so that one refusal does not hold up the others.
		guards: [],

		async plan(draft, lock) {
			// The change may be an open ingest, with writes on disk that nobody has seen yet.
			await wiki.tracker.sweep();
			await wiki.recorder.recordAll(lock);

			return plan(wiki, draft, request, lock);
		},
	});

	return { ...result, change_id: change?.id };
}

async function plan(
	wiki: Wiki,
	draft: Draft,
	{ id, path, reader }: UndoRequest,
	lock?: HeldLock,
): Promise<UndoResult> {
	const list = await ChangeList.read(wiki, reader);
	const change = list.find(id, path);
	const standing = change.steps.filter((step) => !change.undone.has(step));
	const moves = movesAmong(standing);
	const wanted = new Set(change.paths);
	const files = stepsByFile(standing, moves).filter((steps) =>
		steps.some((each) => wanted.has(each.path)),
	);

	const edits = await textsOf(wiki, files.flat());
	const captures = isOfIngest(change, list.timeline) ? new CaptureReturn(wiki, draft) : undefined;
	const destinations = destinationsIn(list.timeline);
	const undoing = { wiki, draft, isAgent: reader.isAgent, edits, moves, destinations, captures };
	const outcomes = await reverseAll(undoing, files, lock);
	const settled = outcomes.filter(({ outcome }) => outcome !== "left_alone");
	const { open, incomplete } = list.summarise(change);

	await captures?.recount();
	draft.undoes = {
		id,
		paths: [...settled.map((file) => file.path), ...settledUnwritten(change, list.timeline)],
	};

	return {
		id,
		files: [...outcomes.filter(({ outcome }) => outcome === "left_alone"), ...settled],
		counts: countOutcomes(outcomes),
		captures_returned: captures?.returned ?? 0,
		already_undone: files.length === 0 || undefined,
		warnings: [
			...(open && path === undefined ? [STILL_OPEN] : []),
			...(incomplete ? [INCOMPLETE] : []),
		],
	};
}

async function reverseAll(
	undoing: Undoing,
	files: readonly Step[][],
	lock: HeldLock | undefined,
): Promise<UndoneFile[]> {
	const { wiki, moves, captures, edits } = undoing;
	const pace = pacer(wiki.host.clock);
	const standingMoves = new Set<string>();
	const outcomes: UndoneFile[] = [];

	// Moves come first, since the links that one rewrote go back only if it does.
	const turnOf = (steps: readonly Step[]): number =>
		steps.some((step) => moves.has(step))
			? -1
			: (captures?.turnOf(edits.get(steps.at(-1) as Step)) ?? 0);

	const inTurn = files
		.map((steps) => ({ steps, turn: turnOf(steps) }))
		.sort((a, b) => a.turn - b.turn);

	for (const { steps } of inTurn) {
		const reversal = new Reversal(undoing, steps);
		const followsMove = steps.some(({ record }) => standingMoves.has(record.id));
		const planned = followsMove ? reversal.leaveAlone(MOVE_STANDS) : await reversal.plan();

		if (planned[0]?.outcome === "left_alone") {
			for (const step of steps) {
				if (moves.has(step) && step.record.action === "move") standingMoves.add(step.record.id);
			}
		}

		outcomes.push(...planned);
		await lock?.confirm();
		await pace();
	}

	return outcomes;
}

/** The files that an undo found nothing to do to. Undoing it must open those up again too. */
function settledUnwritten({ id }: ListedChange, timeline: Timeline): string[] {
	const isWritten = (path: string): boolean =>
		timeline.stepsOf(path).some(({ record }) => record.id === id);

	return timeline.record(id)?.undoes?.paths.filter((path) => !isWritten(path)) ?? [];
}

/** Whether it is an ingest, or leads back to one through any number of undos. */
function isOfIngest({ id }: ListedChange, timeline: Timeline): boolean {
	const seen = new Set([id]);

	for (const each of seen) seen.add(timeline.record(each)?.undoes?.id ?? each);

	return [...seen].some((each) => ingestIdOf(each) !== undefined);
}

function countOutcomes(files: readonly UndoneFile[]): Record<UndoOutcome, number> {
	const counts = { restored: 0, merged: 0, left_alone: 0, unchanged: 0 };

	for (const { outcome } of files) counts[outcome]++;

	return counts;
}
