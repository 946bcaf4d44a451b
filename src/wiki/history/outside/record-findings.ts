import type { Step, Timeline } from "../../../changes/history/timeline";
import { randomHex } from "../../../vault/bytes";
import type { HeldLock } from "../../../vault/host";
import { compareText } from "../../../vault/paths";
import { inBatches } from "../../../vault/scheduling";
import { isAsMarked } from "../../ingest/page-marks";
import { groupOf, ingestIdOf, type OpenIngest } from "../../ingest/store";
import type { Wiki } from "../../wiki";
import { isOutside } from "../authors";
import type { Finding } from "./findings";

/** An agent may think for a while between two files. */
const OUTSIDE_GAP_MS = 120_000;
/** Long enough for a rename and the links that follow it. */
const BY_HAND_GAP_MS = 10_000;

const FILES_PER_RECORD = 500;

type Timed = Finding & { readonly time: number };

interface Burst {
	readonly group: string;
	readonly seen: number;
	readonly findings: Timed[];
}

/** Adds findings to the history: to the open ingest, or else in bursts parted by quiet gaps. */
export async function recordFindings(
	{ host, ingests, writer }: Wiki,
	findings: readonly Finding[],
	lock: HeldLock,
): Promise<void> {
	const timeline = await writer.history.timeline();
	const { open } = await ingests.peek();
	const fresh = findings.filter((each) => !isSameEdit(timeline.stepsOf(each.path).at(-1), each));

	for (const burst of burstsOf(inOrderOfTime(fresh, host.clock.now()), timeline, open)) {
		for (const batch of inBatches(burst.findings, FILES_PER_RECORD)) {
			const { origin, time, seen } = batch.at(-1) as Timed;
			const record = { ...origin, id: randomHex(8), time, seen, group: burst.group };

			await lock.confirm();
			await writer.history.append(record, batch);
		}
	}
}

function isSameEdit(step: Step | undefined, { before, after }: Finding): boolean {
	return step !== undefined && step.before === before?.hash && step.after === after?.hash;
}

/** Nothing tells when a file was deleted or moved, so it goes with the latest write. */
function inOrderOfTime(findings: readonly Finding[], now: number): Timed[] {
	const latest = findings.reduce((most, { time = 0 }) => Math.max(most, time), 0) || now;

	return findings
		.map((finding) => ({ ...finding, time: Math.min(finding.time ?? latest, now) }))
		.sort((a, b) => a.time - b.time || compareText(a.path, b.path));
}

function burstsOf(
	findings: readonly Timed[],
	timeline: Timeline,
	open: OpenIngest | undefined,
): Burst[] {
	const bursts: Burst[] = [];
	const recorded = timeline.steps.at(-1)?.record;
	let last = recorded && { group: recorded.change, action: recorded.action, time: recorded.time };
	let paths = new Set<string>();

	for (const finding of findings) {
		const { origin, time, seen, path } = finding;
		const burst = bursts.at(-1);
		const gap = isOutside(origin) ? OUTSIDE_GAP_MS : BY_HAND_GAP_MS;
		const follows = last?.action === origin.action && time - last.time <= gap;

		const group =
			(open && isPartOf(open, finding, timeline) && groupOf(open)) ||
			(follows && last && !ingestIdOf(last.group) ? last.group : randomHex(8));

		// A record names each file once, and has one time of seeing.
		if (burst?.group !== group || burst.seen !== seen || paths.has(path)) {
			bursts.push({ group, seen, findings: [] });
			paths = new Set();
		}

		bursts.at(-1)?.findings.push(finding);
		paths.add(path);
		last = { group, action: origin.action, time };
	}

	return bursts;
}

/** A host that has been away may find, during an ingest, what was so before it began. */
function isPartOf(open: OpenIngest, { origin, path, after }: Finding, timeline: Timeline): boolean {
	const isTouched = timeline.stepsOf(path).some(({ record }) => record.time >= open.openedAt);

	return isOutside(origin) && (isTouched || !isAsMarked(open, path, after?.hash));
}
