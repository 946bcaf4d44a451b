import { DAY } from "../../vault/calendar";
import type { FileEntry, Host } from "../../vault/host";
import { compareText, nameOf } from "../../vault/paths";
import { pacer, Queue } from "../../vault/scheduling";
import type { Change } from "../edit";
import { isStatePath, statePath } from "../state-folder";
import { keptEditOf, type KeptEdit } from "./kept-edit";
import {
	editsAt,
	encodeRecord,
	readOutline,
	saveOutline,
	type Outline,
	type RecordOrigin,
} from "./segment";
import { Timeline, type HistoryRecord, type Step } from "./timeline";
import { readLosses, trim } from "./trimming";

const SEGMENT = /^\d{8}\.jsonl$/;
const SEGMENT_BYTES = 2 * 1024 * 1024;

/** Segments are dropped whole, so one must not span much time. */
const SEGMENT_SPAN = 7 * DAY;

/**
 * The text before and after each change, as lines of JSON in numbered segments. Every process on
 * the device shares it. Writing needs the vault's lock, and reading does not.
 */
export class History {
	readonly #folder: string;
	readonly #reading = new Queue();
	#outlines = new Map<string, Outline>();
	#last: { readonly stamp: string; readonly timeline: Timeline } | undefined;

	constructor(private readonly host: Host) {
		this.#folder = statePath(host, "history");
	}

	async record(change: Change): Promise<void> {
		const edits = change.edits.filter(({ path }) => !isStatePath(path));

		await this.append(change, await Promise.all(edits.map((edit) => keptEditOf(edit, edits))));
	}

	async append(origin: RecordOrigin, edits: readonly KeptEdit[]): Promise<void> {
		if (edits.length === 0) return;

		const segments = await this.#segments();
		const last = segments.at(-1);
		const path = last && this.#hasRoom(last) ? last.path : this.#pathAfter(last);

		await this.host.files.append(path, encodeRecord(origin, edits));

		// The record stands by now, so failing to tidy up must not fail its change.
		if (last && path !== last.path) await this.#close(last).catch(() => undefined);
	}

	/** Reads only the segments that have changed, and of a full one only its outline. */
	timeline(): Promise<Timeline> {
		return this.#reading.run(async () => {
			const segments = await this.#segments();
			const stamp = JSON.stringify(segments);

			if (this.#last?.stamp === stamp) return this.#last.timeline;

			const outlines = new Map<string, Outline>();

			for (const segment of segments) {
				const known = this.#outlines.get(segment.path);
				const isCurrent = known?.size === segment.size;

				outlines.set(segment.path, isCurrent ? known : await readOutline(this.host, segment));
			}

			this.#outlines = outlines;
			this.#last = { stamp, timeline: new Timeline(outlines, await readLosses(this.host)) };

			return this.#last.timeline;
		});
	}

	/** The texts of these steps. One that has been dropped or damaged meanwhile has only hashes. */
	async editsOf(steps: readonly Step[]): Promise<Map<Step, KeptEdit>> {
		const pace = pacer(this.host.clock);
		const edits = new Map<Step, KeptEdit>();
		let open:
			{ record: HistoryRecord; bytes: Uint8Array; edits: Map<string, KeptEdit> } | undefined;

		for (const step of [...steps].sort((a, b) => comparePlaces(a.record, b.record))) {
			const { record, path } = step;

			if (open?.record !== record) {
				const known = open?.record.segment === record.segment ? open.bytes : undefined;
				const bytes = known ?? (await this.host.files.read(record.segment)) ?? new Uint8Array();
				const kept = await editsAt(bytes, record.offset);

				open = { record, bytes, edits: new Map(kept.map((edit) => [edit.path, edit])) };
				await pace();
			}

			edits.set(step, open.edits.get(path) ?? hashesAlone(step));
		}

		return edits;
	}

	/** Oldest first. */
	async #segments(): Promise<FileEntry[]> {
		const entries = await this.host.files.list(this.#folder);

		return entries
			.filter(({ path }) => SEGMENT.test(nameOf(path)))
			.sort((a, b) => compareText(a.path, b.path));
	}

	#hasRoom({ size, mtime }: FileEntry): boolean {
		const spanOf = (time: number): number => Math.floor(time / SEGMENT_SPAN);

		return size < SEGMENT_BYTES && spanOf(mtime) >= spanOf(this.host.clock.now());
	}

	#pathAfter(last: FileEntry | undefined): string {
		const number = last ? parseInt(nameOf(last.path), 10) + 1 : 1;

		return `${this.#folder}/${String(number).padStart(8, "0")}.jsonl`;
	}

	async #close(segment: FileEntry): Promise<void> {
		await saveOutline(this.host, segment);
		await trim(this.host, await this.#segments());
	}
}

function comparePlaces(a: HistoryRecord, b: HistoryRecord): number {
	return compareText(a.segment, b.segment) || a.offset - b.offset;
}

function hashesAlone({ path, before, after }: Step): KeptEdit {
	return {
		path,
		before: before === undefined ? undefined : { hash: before },
		after: after === undefined ? undefined : { hash: after },
	};
}
