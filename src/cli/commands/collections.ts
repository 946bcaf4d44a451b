import type { Command } from "commander";
import { count } from "../../vault/wording";
import type {
	AffectedResult,
	CollectionResult,
	CollectionsResult,
} from "../../wiki/collections/results";
import { commaSeparated, optionsOf } from "../options";
import { present, section } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

export function addAffected(program: Command): void {
	program
		.command("affected")
		.description("name the collections that are out of date, or print none")
		.option("--why", "also list what has changed for each")
		.action(async (_options, command: Command) => {
			const options = optionsOf<{ why?: boolean }>(command);
			const result = await runTool<AffectedResult>(options, "sparks_affected");
			const { affected, reason } = result;
			const reasons = affected.flatMap((name) => section(`${name}:`, reason[name] ?? []));

			present(result, options.json, () => [
				affected.join(",") || "none",
				...(options.why ? reasons : []),
			]);
		});
}

export function addCollections(program: Command): void {
	program
		.command("collections")
		.description("regenerate the collections: collections regen")
		.command("regen")
		.description("regenerate collections, writing only those that would differ")
		.argument("[names...]", "such as Quotes or ReadingList (default: all)")
		.option("--all", "all of them, as with no names")
		.option("--dry-run", "say what would be written, and write nothing")
		.action(async (given: string[], _options, command: Command) => {
			const options = optionsOf<{ dryRun?: boolean }>(command);
			const names = given.flatMap(commaSeparated);
			const input = { names: names.length > 0 ? names : undefined, dry_run: options.dryRun };
			const result = await runTool<CollectionsResult>(options, "sparks_collections", input);

			// The bare list is what scripts for the Go program read.
			present(result.collections, options.json, () => regenLines(result));
		});
}

function regenLines(result: CollectionsResult): string[] {
	return [
		...(result.dry_run ? ["Dry run: nothing was written."] : []),
		...result.collections.flatMap((row) => [collectionLine(row), ...warningLines(row)]),
		...commitLines(result),
	];
}

function warningLines({ name, warning }: CollectionResult): string[] {
	return warning === undefined ? [] : [`[warn] ${name} — ${warning}`];
}

function collectionLine({
	name,
	path,
	items,
	skipped,
	skip_reason,
	error,
}: CollectionResult): string {
	if (error !== undefined) return `[ERR ] ${name} — ${error}`;
	if (skipped) return `[skip] ${name} — ${skip_reason}`;

	return `[ ok ] ${name} → ${path} (${count(items, "item")})`;
}
