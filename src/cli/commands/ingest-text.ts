import { count } from "../../vault/wording";
import type { GoEntry, GoPrepareResult } from "../../wiki/ingest/go-dialect";
import type {
	AbortResult,
	FinalizeResult,
	PreparedEntry,
	PrepareResult,
} from "../../wiki/ingest/results";
import { section } from "../output";
import { commitLines } from "./commit-text";

export function prepareLines(result: PrepareResult | GoPrepareResult): string[] {
	const waiting = result.new_sources.filter(({ path }) => !result.sources.includes(path));

	return [
		prepareHeading(result),
		...result.entries.flatMap(entryLines),
		...section("Sources in this ingest:", result.sources),
		...section(
			"Sources waiting:",
			waiting.map(({ path, reason }) => `${path} (${reason})`),
		),
		...section("Warnings:", result.warnings),
	];
}

export function finalizeLines(result: FinalizeResult): string[] {
	const state = result.already_finalized ? "Already finalized" : "Finalized";
	const sources = `${count(result.sources_ingested, "source")} ingested, ${result.sources_skipped} skipped`;

	return [
		`${state} ingest ${result.ingest_id}: ${entries(result.entry_count)} archived, ${sources}.`,
		`${entries(result.remaining)} left in the inbox.`,
		...commitLines(result),
		...section("Archived in:", result.archive_paths),
		...section("Pages changed:", result.pages_changed),
		...section("Warnings:", result.warnings),
	];
}

export function abortLines(result: AbortResult): string[] {
	if (!result.aborted) return ["No ingest in progress."];

	return [
		`Aborted ingest ${result.ingest_id}. Its entries stay in the inbox.`,
		...section("Also archived, because pages cite them:", result.archived),
		...section("Warnings:", result.warnings),
	];
}

function prepareHeading(result: Omit<PrepareResult, "entries">): string {
	if (result.ingest_id === 0) return "Nothing to ingest.";

	const state = result.already_in_progress ? "was already open" : "is open";
	const more = result.remaining > 0 ? ` The inbox has ${result.remaining} more.` : "";

	return `Ingest ${result.ingest_id} ${state}, with ${entries(result.total)}.${more}`;
}

function entryLines(entry: PreparedEntry | GoEntry): string[] {
	const [index, date, content] =
		"Index" in entry
			? [entry.Index, entry.CaptureDate, entry.Content]
			: [entry.index, entry.capture_date, entry.content];

	const archived = entry.already_archived ? " (already archived)" : "";
	const heading = `${index}. ${date}, cite as ${entry.source}${archived}`;

	return section(heading, [...content.split("\n"), ...(entry.truncated ? ["[…]"] : [])]);
}

function entries(amount: number): string {
	return count(amount, "entry", "entries");
}
