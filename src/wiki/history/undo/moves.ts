import type { HistoryRecord, Step, Timeline } from "../../../changes/history/timeline";
import { groupBy } from "../../tally";

/** By the step that created a file at its new path, the step that deleted it at its old one. */
export type Moves = ReadonlyMap<Step, Step>;

/** A move is one record's deletion and creation of the same bytes, or the two that `move` makes. */
export function movesAmong(steps: readonly Step[]): Moves {
	const moves = new Map<Step, Step>();

	// A move may rewrite the links in the file that it moves.
	const keyOf = ({ id, action }: HistoryRecord, hash: string | undefined): string =>
		action === "move" ? id : `${id} ${hash}`;

	const departures = groupBy(
		steps.filter(({ after }) => after === undefined),
		({ record, before }) => keyOf(record, before),
	);

	for (const step of steps.filter(({ before }) => before === undefined)) {
		const departure = departures.get(keyOf(step.record, step.after))?.pop();

		if (departure) moves.set(step, departure);
	}

	return moves;
}

/** By each path that a file has left for good, the last place that it was moved to. */
export function destinationsIn(timeline: Timeline): ReadonlyMap<string, string> {
	const destinations = new Map<string, string>();

	for (const [arrival, departure] of [...movesAmong(timeline.steps)].reverse()) {
		if (timeline.stepsOf(departure.path).at(-1) !== departure) continue;

		destinations.set(departure.path, destinations.get(arrival.path) ?? arrival.path);
	}

	return destinations;
}

/** The steps in sets that stand or fall together: those of one file, under every name that it had. */
export function stepsByFile(steps: readonly Step[], moves: Moves): Step[][] {
	const merged = new Map<string, string>();

	const nameOf = (path: string): string => {
		const other = merged.get(path);

		return other === undefined ? path : nameOf(other);
	};

	for (const [arrival, departure] of moves) {
		const [to, from] = [nameOf(arrival.path), nameOf(departure.path)];

		if (to !== from) merged.set(to, from);
	}

	return [...groupBy(steps, ({ path }) => nameOf(path)).values()];
}
