import type { Command } from "commander";
import { count } from "../../vault/wording";
import type { ScanResult } from "../../wiki/scan";
import { optionsOf } from "../options";
import { present, section } from "../output";
import { runTool } from "../run-tool";

export function addScan(program: Command): void {
	program
		.command("scan")
		.description("bring the manifest up to date with the disk")
		.action(async (_options, command: Command) => {
			const options = optionsOf(command);

			present(await runTool<ScanResult>(options, "sparks_scan"), options.json, scanLines);
		});
}

function scanLines({ walked, hashed, skipped, deleted, errors = [] }: ScanResult): string[] {
	const problems = errors.map(({ path, err }) => `${path}: ${err}`);

	return [
		`Scanned ${count(walked, "file")}: ${hashed} new or changed, ${skipped} unchanged, ${deleted} deleted.`,
		...section("Not indexed:", problems),
	];
}
