import type { History } from "../../../changes/history/history";
import { swapped, type KeptEdit, type Version } from "../../../changes/history/kept-edit";
import type { Step, Timeline } from "../../../changes/history/timeline";
import type { PersonText, PersonTexts } from "./person-texts";
import type { Sighting } from "./sightings";

/** The last state of a file that somebody is known to have put there. */
export interface Account {
	/** Undefined stands for no file. */
	readonly version: Version | undefined;
	/** Absent when only this host's manifest vouches for it. */
	readonly time?: number;
	/** The recorded steps by which its text follows from what this host knew. */
	readonly steps?: readonly Step[];
}

/**
 * Each host compares the disk with a manifest of its own, which may be months old. What they share
 * is the history and the person's texts, and a change that either of those explains is no news.
 */
export class Accounts {
	private constructor(
		private readonly history: History,
		readonly timeline: Timeline,
		private readonly left: ReadonlyMap<string, PersonText>,
	) {}

	static async open(
		history: History,
		personTexts: PersonTexts,
		sightings: readonly Sighting[],
	): Promise<Accounts> {
		const left = await personTexts.of(sightings.map(({ path }) => path));

		return new Accounts(history, await history.timeline(), left);
	}

	async of({ path, before, beforeTime }: Sighting): Promise<Account> {
		const known = await before;
		const steps = this.timeline.stepsOf(path);
		const shared = latest(steps, this.left.get(path), known);

		if (!shared) return { version: known };
		if (shared.version?.hash === known?.hash) return { ...shared, ...withText(known) };

		const wasRecorded = steps.some((step) => [step.before, step.after].includes(known?.hash));

		// A first indexing records nothing, and so can leave a host ahead of the history.
		return !wasRecorded && beforeTime > shared.time ? { version: known } : shared;
	}

	/** What each file held by its account, with the text wherever that can be had. */
	async versionsOf(sightings: readonly Sighting[]): Promise<Map<Sighting, Version | undefined>> {
		const accounts = await Promise.all(sightings.map((sighting) => this.of(sighting)));
		const edits = await this.history.editsOf(accounts.flatMap(({ steps }) => steps ?? []));
		const versions = new Map<Sighting, Version | undefined>();

		for (const [index, sighting] of sightings.entries()) {
			const { version, steps = [] } = accounts[index] ?? {};
			const replayed = steps.flatMap((step) => edits.get(step) ?? []);

			versions.set(
				sighting,
				replayed.length > 0 ? replay(await sighting.before, replayed) : version,
			);
		}

		return versions;
	}
}

function latest(
	steps: readonly Step[],
	left: PersonText | undefined,
	known: Version | undefined,
): (Account & { time: number }) | undefined {
	const last = steps.at(-1);

	// The first format has no hash of a large file.
	if (!last || last.after === "") return left;

	const time = last.record.seen ?? last.record.time;

	if (left && left.time >= time && (left.time > time || left.version?.hash !== last.before)) {
		return left;
	}

	const sinceKnown = steps.map(({ before }) => before).lastIndexOf(known?.hash);

	return {
		version: last.after === undefined ? undefined : { hash: last.after },
		time,
		steps: steps.slice(sinceKnown),
	};
}

function withText(known: Version | undefined): Partial<Account> {
	return known?.bytes ? { version: known, steps: undefined } : {};
}

function replay(start: Version | undefined, edits: readonly KeptEdit[]): Version | undefined {
	return edits.reduce((version, { before, after, omitted }) => {
		if (!after || !omitted) return after;

		const whole = version?.hash === before?.hash ? version?.bytes : undefined;

		return { hash: after.hash, bytes: whole && swapped(whole, before, after, omitted) };
	}, start);
}
