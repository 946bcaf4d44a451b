import type { Command } from "commander";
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

/** The counts are spelt as the Go program's, which scripts could read in no other form. */
function scanLines(scan: ScanResult): string[] {
	const { vault_root, walked, hashed, skipped, deleted, errors = [] } = scan;
	const problems = errors.map(({ path, err }) => `${path}: ${err}`);

	return [
		`Scanned ${vault_root}`,
		`  walked: ${walked}  hashed: ${hashed}  skipped: ${skipped}  deleted: ${deleted}`,
		...section("Not indexed:", problems),
	];
}
