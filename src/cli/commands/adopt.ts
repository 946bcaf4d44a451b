import { InvalidArgumentError, type Command } from "commander";
import { PROFILE_PATH } from "../../vault/profile";
import { count, listSome } from "../../vault/wording";
import { summarizeAdoption, type AdoptionResult } from "../../wiki/adoption/results";
import { confirm } from "../confirm";
import { argumentOrFlag, chosenVault, enclosingVault } from "../find-vault";
import { AT_THE_TERMINAL, findRoot } from "../open-vault";
import { optionsOf, repeated, type SharedOptions } from "../options";
import { present, printLines } from "../output";
import { showProgress } from "../progress";
import { closingAfter } from "../run-tool";
import { commitLines } from "./commit-text";

interface AdoptOptions extends SharedOptions {
	readonly pages?: string[];
	readonly sources?: string[];
	readonly set?: Record<string, string>;
	readonly markSources?: boolean;
	readonly dryRun?: boolean;
	readonly yes?: boolean;
}

type Adopt = (input: { dry_run?: boolean; mark_sources?: boolean }) => Promise<AdoptionResult>;

const NOTHING_FOUND =
	'No wiki was found. Name its folders with --pages, or make one with "sparks init".';
const HOW_TO_GO_ON =
	"Nothing was written. Correct a line with --set KEY=VALUE, and adopt with --yes.";

export function addAdopt(program: Command): void {
	program
		.command("adopt")
		.description(`show the shape that was inferred for a wiki, and write it to ${PROFILE_PATH}`)
		.argument("[folder]", "the vault (default: found as for any command)")
		.option("--pages <folder>", "where pages live; may be repeated", repeated)
		.option("--sources <folder>", "where sources live; may be repeated", repeated)
		.option(
			"--set <key=value>",
			"correct a line, as in required=title,tags; may be repeated",
			setting,
		)
		.option("--mark-sources", "record the sources that are there now as ingested")
		.option("--dry-run", "only show what was found")
		.option("-y, --yes", "write without asking")
		.action((folder: string | undefined, _options, command: Command) =>
			openAndAdopt(folder, optionsOf<AdoptOptions>(command)),
		);
}

function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
	const at = text.indexOf("=");

	if (at < 1) throw new InvalidArgumentError("Write it as KEY=VALUE.");

	return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

/** Adoption is not a tool, so it is never relayed. The lock keeps it apart from the plugin's writes. */
async function openAndAdopt(folder: string | undefined, options: AdoptOptions): Promise<void> {
	const { pages, sources, set } = options;
	const named = chosenVault(argumentOrFlag(folder, options.vault));

	// To name the pages is to say that this folder is a vault, though no wiki can be seen in it.
	const vault = named ?? (pages && (enclosingVault() ?? process.cwd()));
	const root = await findRoot({ ...options, vault });

	const { openFolderHost } = await import("../../node/folder-host");
	const { createEngine } = await import("../../operations/engine");
	const { adopt } = await import("../../operations/adopt");
	const engine = createEngine(await openFolderHost(root, { watch: false }));
	const corrections = {
		...(pages && { page_folders: pages }),
		...(sources && { source_folders: sources }),
		...set,
	};

	showProgress(engine);

	await closingAfter(engine, () =>
		converse((input) => engine.run(adopt, { ...input, corrections }, AT_THE_TERMINAL), options),
	);
}

async function converse(adopt: Adopt, options: AdoptOptions): Promise<void> {
	const { json, yes, dryRun, markSources } = options;

	if (yes && !dryRun) {
		const result = await adopt({ mark_sources: markSources });

		return present(result, json, () => [...findingLines(result), "", ...outcomeLines(result)]);
	}

	const found = await adopt({ dry_run: true });

	present(found, json, found.has_wiki ? findingLines : () => [NOTHING_FOUND]);
	if (json || !found.has_wiki) return;

	if (dryRun || !(await confirm(`\nWrite this to ${PROFILE_PATH}?`))) {
		return printLines(["", HOW_TO_GO_ON]);
	}

	const offer = `Mark the ${count(found.sources_unrecorded, "source")} already here as done, so that an ingest offers only new ones?`;
	const marks = markSources ?? (found.sources_unrecorded > 0 && (await confirm(offer)));

	printLines(outcomeLines(await adopt({ mark_sources: marks })));
}

function findingLines({ vault_root, findings, left_out }: AdoptionResult): string[] {
	return [
		`The wiki in ${vault_root}`,
		"",
		...findings.flatMap(({ key, value, evidence }) => [
			`${key}: ${value || "(none)"}`,
			`    ${evidence}`,
		]),
		...(left_out.length > 0 ? ["", `Out of agents’ reach: ${listSome(left_out, 20)}`] : []),
	];
}

function outcomeLines(result: AdoptionResult): string[] {
	const { sources_unrecorded: left } = result;
	const hint = `${count(left, "source")} can be marked as done with --mark-sources.`;

	return [summarizeAdoption(result), ...(left > 0 ? [hint] : []), ...commitLines(result)];
}
