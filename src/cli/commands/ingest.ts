import { Option, type Command } from "commander";
import { SparksError } from "../../vault/errors";
import type { AbortResult, FinalizeResult, PrepareResult } from "../../wiki/ingest/results";
import { optionsOf, wholeNumber, wholeNumbers, type SharedOptions } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";
import { abortLines, finalizeLines, prepareLines } from "./ingest-text";

interface IngestOptions extends SharedOptions {
	readonly prepare?: boolean;
	readonly finalize?: boolean;
	readonly abort?: boolean;
	readonly limit?: number;
	readonly sources?: readonly string[];
	readonly entries?: readonly number[];
	readonly skip?: readonly string[];
	readonly message?: string;
	readonly ingestId?: number;
}

export function addIngest(program: Command): void {
	const option = (flags: string, text: string, ...notWith: string[]): Option =>
		new Option(flags, text).conflicts(notWith);

	const finalizing = (flags: string, text: string): Option =>
		option(flags, `finalize: ${text}`, "prepare", "abort");

	program
		.command("ingest")
		.description("prepare, finalize or abort an ingest of inbox entries and source files")
		.addOption(option("--prepare", "open an ingest and print it, as JSON unless --json=false"))
		.addOption(option("--finalize", "archive what was ingested, and close it", "prepare"))
		.addOption(option("--abort", "close it, leaving the inbox as it is", "prepare", "finalize"))
		.addOption(
			option("--limit <n>", "prepare: at most this many entries", "finalize", "abort").argParser(
				wholeNumber,
			),
		)
		.addOption(option("--sources <paths...>", "source files to prepare, or ingested", "abort"))
		.addOption(finalizing("--entries <indexes>", "only these, as in 1,3").argParser(wholeNumbers))
		.addOption(finalizing("--skip <paths...>", "source files that are not worth ingesting"))
		.addOption(finalizing("-m, --message <text>", "what was ingested, in a line"))
		.addOption(finalizing("--ingest-id <id>", "makes a retry safe").argParser(wholeNumber))
		.action((_options, command: Command) => ingest(optionsOf<IngestOptions>(command)));
}

async function ingest(options: IngestOptions): Promise<void> {
	const { json, limit, sources, entries, skip, message, ingestId } = options;

	if (options.prepare) {
		const input = { limit, sources };
		const result = await runTool<PrepareResult>(options, "sparks_prepare_ingest", input);

		present(result, json ?? true, prepareLines);
	} else if (options.finalize) {
		const input = { entries, sources, skip, message, ingest_id: ingestId };
		const result = await runTool<FinalizeResult>(options, "sparks_finalize_ingest", input);

		present(result, json, finalizeLines);
	} else if (options.abort) {
		present(await runTool<AbortResult>(options, "sparks_abort_ingest"), json, abortLines);
	} else {
		throw new SparksError("invalid_input", "Give one of --prepare, --finalize and --abort.");
	}
}
