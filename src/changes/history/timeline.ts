import type { Header, Outline, RecordOrigin } from "./segment";
import type { Losses } from "./trimming";

/** One write under the lock. Several can make up one change, as an ingest's do. */
export interface HistoryRecord extends RecordOrigin {
	/** The id of the change that it is a part of. */
	readonly change: string;
	readonly segment: string;
	readonly offset: number;
}

/** One file's part in a record, without its text. */
export interface Step {
	readonly record: HistoryRecord;
	readonly path: string;
	/** Hashes. Undefined stands for no file. */
	readonly before: string | undefined;
	readonly after: string | undefined;
}

/** What history held at one moment, without any text. Every list is oldest first. */
export class Timeline {
	readonly steps: Step[] = [];
	/** How many lines could not be read. */
	readonly damaged: number = 0;

	readonly #records = new Map<string, HistoryRecord>();
	readonly #byPath = new Map<string, Step[]>();

	constructor(
		outlines: ReadonlyMap<string, Outline>,
		readonly losses: Losses | undefined,
	) {
		for (const [segment, { headers, damaged }] of outlines) {
			for (const header of headers) this.#add(segment, header);
			this.damaged += damaged;
		}
	}

	record(id: string): HistoryRecord | undefined {
		return this.#records.get(id);
	}

	stepsOf(path: string): readonly Step[] {
		return this.#byPath.get(path) ?? [];
	}

	#add(segment: string, { files, ...header }: Header): void {
		// A change that is finished after a crash may have been recorded twice.
		if (this.#records.has(header.id)) return;

		const record = { ...header, segment, change: header.group ?? header.id };

		this.#records.set(record.id, record);

		for (const [path, before, after] of files) {
			const step = { record, path, before: before ?? undefined, after: after ?? undefined };

			this.steps.push(step);
			if (!this.#byPath.get(path)?.push(step)) this.#byPath.set(path, [step]);
		}
	}
}
