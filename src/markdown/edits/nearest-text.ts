import { linesAround, type Extent } from "./splice";

const GRAM = 3;
const BUCKETS = 1 << 16;

/** Prose on any subject shares some runs of three letters with any other. */
const LEAST_SHARE = 0.4;

/** How far a passage is widened, each way, to take in whole lines. */
const WIDENING = 200;

/**
 * The passage that is most like a text which the note does not hold, or nothing if none is near.
 * It slides a window along the note and counts shared runs of three characters, so it takes linear
 * time and needs no spaces between words.
 */
export function nearestText(text: string, wanted: string): Extent | undefined {
	const width = wanted.length - GRAM + 1;
	const lacking = new Int32Array(BUCKETS);

	for (let at = 0; at < width; at++) add(lacking, gramAt(wanted, at), 1);

	const isWanted = lacking.map(Math.sign);
	let best = { shared: 0, last: 0 };
	let shared = 0;

	for (let at = 0; width > 0 && at + GRAM <= text.length; at++) {
		if (at >= width && add(lacking, gramAt(text, at - width), 1) > 0) shared--;
		if (add(lacking, gramAt(text, at), -1) >= 0) shared++;
		if (shared > best.shared) best = { shared, last: at };
	}

	if (best.shared === 0 || best.shared < width * LEAST_SHARE) return undefined;

	let start = Math.max(0, best.last - width + 1);
	while (!isWanted[gramAt(text, start)]) start++;

	return widened(text, { start, end: best.last + GRAM });
}

function add(counts: Int32Array, bucket: number, amount: number): number {
	return (counts[bucket] = (counts[bucket] ?? 0) + amount);
}

/** Setting one bit makes a capital equal to its small letter, in ASCII and Latin-1. */
function gramAt(text: string, at: number): number {
	let hash = 0;

	for (let step = 0; step < GRAM; step++) hash = hash * 1_021 + (text.charCodeAt(at + step) | 0x20);

	return hash % BUCKETS;
}

function widened(text: string, passage: Extent): Extent {
	const lines = linesAround(text, passage);

	return {
		start: Math.max(lines.start, passage.start - WIDENING),
		end: Math.min(lines.end - Number(text[lines.end - 1] === "\n"), passage.end + WIDENING),
	};
}
