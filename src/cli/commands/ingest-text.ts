import { count } from "../../vault/wording";
import type {
	AbortResult,
	FinalizeResult,
	PreparedEntry,
	PrepareResult,
} from "../../wiki/ingest/results";
import { section } from "../output";

export function prepareLines(result: PrepareResult): string[] {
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
	const state = result.already_finalized ? "was finalized before" : "is finalized";
	const sources = `${count(result.sources_ingested, "source")} ingested, ${result.sources_skipped} skipped`;

	return [
		`Ingest ${result.ingest_id} ${state}: ${entries(result.entry_count)} archived, ${sources}.`,
		`${entries(result.remaining)} left in the inbox.`,
		...section("Archived in:", result.archive_paths),
		...section("Pages changed:", result.pages_changed),
		...section("Warnings:", result.warnings),
	];
}

export function abortLines(result: AbortResult): string[] {
	if (!result.aborted) return ["No ingest was open."];

	return [
		`Ingest ${result.ingest_id} is aborted. Its entries stay in the inbox.`,
		...section("Also archived, because pages cite them:", result.archived),
	];
}

function prepareHeading(result: PrepareResult): string {
	if (result.ingest_id === 0) return "Nothing to ingest.";

	const state = result.already_in_progress ? "was already open" : "is open";
	const more = result.remaining > 0 ? ` The inbox has ${result.remaining} more.` : "";

	return `Ingest ${result.ingest_id} ${state}, with ${entries(result.total)}.${more}`;
}

function entryLines(entry: PreparedEntry): string[] {
	const archived = entry.already_archived ? " (already archived)" : "";
	const heading = `${entry.index}. ${entry.capture_date}, cite as ${entry.source}${archived}`;

	return section(heading, [...entry.content.split("\n"), ...(entry.truncated ? ["[…]"] : [])]);
}

function entries(amount: number): string {
	return count(amount, "entry", "entries");
}
