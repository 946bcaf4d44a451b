import type { HistoryRecord, Step, Timeline } from "../../changes/history/timeline";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { resolveLink } from "../../vault/link-resolver";
import { nameOf } from "../../vault/paths";
import { clip, count } from "../../vault/wording";
import { ingestIdOf } from "../ingest/store";
import { parseAddress } from "../pages/find-file";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";
import { isByHand, isOutside } from "./authors";
import type { ChangeSummary, Dropped } from "./results";

const PATHS_ROOM = 600;

export interface Reader {
	readonly isAgent: boolean;
	readonly reachesMemory: boolean;
}

/** A change, as far as one reader may know of it. */
export interface ListedChange {
	readonly id: string;
	/** Sorts the newest first. */
	readonly place: string;
	/** Oldest first. */
	readonly steps: readonly Step[];
	/** The paths that were asked for, which by default are all of them. */
	readonly paths: readonly string[];
	/** Those of the steps that have been taken back. */
	readonly undone: ReadonlySet<Step>;
}

/** The history's records as changes. What the reader may not reach is left out, names and all. */
export class ChangeList {
	readonly #steps: ReadonlyMap<string, readonly Step[]>;
	readonly #undone: ReadonlySet<Step>;

	private constructor(
		private readonly wiki: Wiki,
		readonly timeline: Timeline,
		readonly openGroup: string | undefined,
		reader: Reader,
	) {
		this.#undone = undoneSteps(timeline);
		this.#steps = groupBy(
			timeline.steps.filter((step) => mayKnow(wiki, reader, step)),
			({ record }) => record.change,
		);
	}

	static async read(wiki: Wiki, reader: Reader): Promise<ChangeList> {
		const timeline = await wiki.writer.history.timeline();

		return new ChangeList(wiki, timeline, await wiki.ingests.openGroup(), reader);
	}

	get dropped(): Dropped | undefined {
		const { losses } = this.timeline;

		return losses && { changes: losses.changes, through: this.#timestamp(losses.through) };
	}

	get warnings(): string[] {
		const { damaged } = this.timeline;

		return damaged === 0
			? []
			: [`Passed over ${count(damaged, "record")}: damaged, or written by a newer Sparks.`];
	}

	/** Newest first. Without a path, all of them. */
	touching(given: string | undefined): ListedChange[] {
		const all = [...this.#steps].map(([id, steps]) => this.#listed(id, steps));
		const path =
			given &&
			this.#pathAmong(
				given,
				all.flatMap(({ paths }) => paths),
			);

		return all
			.filter(({ paths }) => given === undefined || paths.some((each) => each === path))
			.sort((a, b) => (a.place < b.place ? -1 : 1));
	}

	find(id: string, given?: string): ListedChange {
		const steps = this.#steps.get(id);

		if (!steps) throw this.#unknown(id);

		const change = this.#listed(id, steps);
		const path = given && this.#pathAmong(given, change.paths);

		if (given === undefined) return change;
		if (path) return { ...change, paths: [path] };

		throw new SparksError(
			"not_found",
			`Change ${id} did not touch ${clip(given)}. Choose one of the candidates.`,
			{ candidates: firstThatFit(change.paths, PATHS_ROOM) },
		);
	}

	summarise({ id, steps }: ListedChange): ChangeSummary {
		const records = steps.map(({ record }) => record);
		const last = records.at(-1) as HistoryRecord;
		const paths = pathsOf(steps);
		const undone = steps.filter((step) => this.#undone.has(step)).length;
		const ingestId = ingestIdOf(id);

		return {
			id,
			client: (records.find((record) => !isOutside(record)) ?? last).client,
			time: this.#timestamp(last.time),
			action: ingestId === undefined ? last.action : "ingest",
			paths: firstThatFit(paths, PATHS_ROOM),
			paths_total: paths.length,
			outside: records.some(isOutside) || undefined,
			undone: undone === 0 ? undefined : undone === steps.length ? "wholly" : "partly",
			undoes: last.undoes?.id,
			ingest_id: ingestId,
			open: id === this.openGroup || undefined,
			incomplete: this.timeline.losses?.groups.includes(id) || undefined,
		};
	}

	#listed(id: string, steps: readonly Step[]): ListedChange {
		const place = placeOf((steps.at(-1) as Step).record);

		return { id, place, steps, paths: pathsOf(steps), undone: this.#undone };
	}

	/** The file may be gone, so link text is resolved among the paths that history holds. */
	#pathAmong(given: string, paths: readonly string[]): string | undefined {
		if (paths.includes(given)) return given;

		const { path } = parseAddress(this.wiki, given);

		return paths.includes(path) ? path : resolveLink(path, "", [...new Set(paths)]);
	}

	#unknown(id: string): SparksError {
		const { dropped } = this;
		const loss = dropped ? ` It holds nothing from before ${dropped.through}.` : "";

		return new SparksError(
			"not_found",
			`This device's history has no change ${clip(id)}.${loss} List the history to find an id.`,
		);
	}

	#timestamp(time: number): string {
		return localTimestamp(this.wiki.host.clock, time);
	}
}

/** The person may have moved a note out of reach by hand, so those changes are theirs alone. */
function mayKnow({ layout }: Wiki, reader: Reader, { path, record }: Step): boolean {
	if (!reader.reachesMemory && layout.roleByFolder(path) === "memory") return false;

	return !reader.isAgent || (layout.isReachable(path) && !isByHand(record));
}

/** A step is undone by a later undo that names its change and its file, unless that one is undone. */
function undoneSteps({ steps }: Timeline): Set<Step> {
	const settled = new Set<string>();
	const undone = new Set<Step>();
	let current: HistoryRecord | undefined;

	for (const step of [...steps].reverse()) {
		const { record } = step;

		if (record !== current && record.undoes) {
			const standing = record.undoes.paths.filter((path) => !settled.has(`${record.id}/${path}`));

			for (const path of standing) settled.add(`${record.undoes.id}/${path}`);
		}

		if (settled.has(`${record.change}/${step.path}`)) undone.add(step);
		current = record;
	}

	return undone;
}

function pathsOf(steps: readonly Step[]): string[] {
	return [...new Set(steps.map(({ path }) => path))];
}

function placeOf({ segment, offset }: HistoryRecord): string {
	return `${9e9 - parseInt(nameOf(segment), 10)}${9e9 - offset}`;
}
