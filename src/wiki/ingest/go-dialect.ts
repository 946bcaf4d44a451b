import type { PreparedEntry, PrepareResult } from "./results";

type SharedField = "index" | "capture_date" | "content" | "hash" | "hints";

/** An entry with yogirk/sparks' names for the fields that it has, and ours for the rest. */
export interface GoEntry extends Omit<PreparedEntry, SharedField> {
	readonly Index: number;
	readonly CaptureDate: string;
	readonly Content: string;
	readonly Hash: string;
	readonly Hints: PreparedEntry["hints"];
}

export interface GoPrepareResult extends Omit<PrepareResult, "entries"> {
	readonly entries: readonly GoEntry[];
}

export function withGoEntries(result: PrepareResult): GoPrepareResult {
	return { ...result, entries: result.entries.map(goEntry) };
}

function goEntry({ index, capture_date, content, hash, hints, ...added }: PreparedEntry): GoEntry {
	return {
		Index: index,
		CaptureDate: capture_date,
		Content: content,
		Hash: hash,
		Hints: hints,
		...added,
	};
}
