import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { OpenIngestSummary } from "../../wiki/ingest/results";
import type { StatusResult } from "../../wiki/status";
import { optionsOf } from "../options";
import { present, section } from "../output";
import { runTool } from "../run-tool";

export function addStatus(program: Command): void {
	program
		.command("status")
		.description("show what the wiki holds, and what waits to be ingested")
		.action(async (_options, command: Command) => {
			const options = optionsOf(command);

			present(await runTool<StatusResult>(options, "sparks_status"), options.json, statusLines);
		});
}

/** The labels are the Go program's, since scripts could read its status in no other form. */
function statusLines(status: StatusResult): string[] {
	const through = status.host === "obsidian" ? ", through Obsidian" : "";
	const heading = `vault: ${status.vault_name} (${status.vault_root})${through}`;
	const body = status.has_wiki ? wikiLines(status) : [];

	return [heading, ...body, ...section("Warnings:", status.warnings)];
}

function wikiLines(status: StatusResult): string[] {
	const { files, open_ingest } = status;
	const types = Object.entries(status.pages_by_type).map(([type, pages]) => `${pages} ${type}`);

	return [
		`schema: v${status.schema_version}`,
		`pages: ${status.pages}${types.length > 0 ? ` (${types.join(", ")})` : ""}`,
		`inbox: ${count(status.inbox_pending, "entry", "entries")} pending`,
		`manifest: ${count(files.total, "file")} tracked, ${files.changed} changed since last ingest, ${files.deleted} deleted`,
		`sources: ${status.sources_pending} waiting`,
		`ingest: ${open_ingest ? describeIngest(open_ingest) : "none open"}`,
	];
}

function describeIngest(ingest: OpenIngestSummary): string {
	const holds = `${count(ingest.entries, "entry", "entries")} and ${count(ingest.sources, "source")}`;

	return `${ingest.ingest_id} is open with ${holds}, prepared by ${ingest.client} at ${ingest.opened_at}`;
}
