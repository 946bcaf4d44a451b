import { mkdirSync } from "node:fs";
import { Option, type Command } from "commander";
import { expandHome, realRoot, targetAt } from "../../node/disk-paths";
import { SparksError } from "../../vault/errors";
import { PROFILE_PATH } from "../../vault/profile";
import { AGENTS, type AgentFileResult } from "../../wiki/contract/agents";
import type { InitResult } from "../../wiki/init";
import { confirm } from "../confirm";
import { argumentOrFlag, chosenVault, enclosingVault } from "../find-vault";
import { optionsOf, repeated, type SharedOptions } from "../options";
import { present, printLines, section } from "../output";
import { runTool } from "../run-tool";
import { commitLines } from "./commit-text";

interface InitOptions extends SharedOptions {
	readonly agent?: string;
	readonly force?: boolean;
	readonly pages?: readonly string[];
	readonly sources?: readonly string[];
	/** Undefined unless `--git` or `--no-git` was given. */
	readonly git?: boolean;
}

const AGENT_FILE_OUTCOMES: Record<AgentFileResult["outcome"], string> = {
	created: "Wrote the contract to",
	added: "Added the contract below your text in",
	refreshed: "Refreshed the contract in",
	unchanged: "The contract is up to date in",
};

export function addInit(program: Command): void {
	const agent = new Option(
		"--agent <agent>",
		"write the contract to that agent's instruction file",
	);

	program
		.command("init")
		.description("make a wiki, or what one is missing; overwrites nothing")
		.argument("[folder]", "made if need be (default: the current folder)")
		.addOption(agent.choices(AGENTS))
		.option("--force", "with --agent: also take out the Go program's contract, keeping a copy")
		.option("--pages <folder>", "where pages live; may be repeated (default: wiki)", repeated)
		.option("--sources <folder>", "where sources live; may be repeated (default: raw)", repeated)
		.option("--git", "make a git repository, unless the folder is in one")
		.option("--no-git", "do not offer to")
		.action((folder: string | undefined, _options, command: Command) =>
			init(folder, optionsOf<InitOptions>(command)),
		);
}

async function init(folder: string | undefined, options: InitOptions): Promise<void> {
	const { agent, force, pages, sources, git, json } = options;
	const named = chosenVault(argumentOrFlag(folder, options.vault));
	const vault = folder === undefined ? (named ?? currentFolder()) : madeFolder(folder);

	const initWith = (input: object): Promise<InitResult> =>
		runTool({ ...options, vault }, "sparks_init", input);

	const result = await initWith({ agent, force, pages, sources, git });
	const mayOffer = result.repository === "possible" && git === undefined && !json;

	present(result, json, initLines);

	if (mayOffer && (await confirm("\nKeep the wiki's history in a new git repository?"))) {
		printLines(repositoryLines(await initWith({ git: true })));
	}
}

function madeFolder(folder: string): string {
	const path = expandHome(folder);

	if (targetAt(path)?.isFile()) {
		throw new SparksError("invalid_input", `${path} is a file. Give a folder.`);
	}

	mkdirSync(path, { recursive: true });

	return path;
}

/** Inside a vault, either folder could be meant, and a wrong guess would scatter files. */
function currentFolder(): string {
	const here = realRoot(process.cwd());
	const vault = enclosingVault() ?? here;
	if (vault === here) return here;

	throw new SparksError(
		"ambiguous",
		`This folder is inside the vault ${vault}. Run init there, or "sparks init ." for a separate wiki here.`,
	);
}

function initLines(result: InitResult): string[] {
	const { vault_root, agent_file } = result;
	const created = result.created.filter((path) => path !== agent_file?.path);
	const isNew = created.includes(PROFILE_PATH);
	const repair = created.length > 0 ? "Added what was missing in" : "Nothing is missing in";

	const next =
		'In that folder, "sparks install" adds the Obsidian plugin, and "sparks serve" serves an agent.';

	return [
		`${isNew ? "Initialized Sparks vault at" : repair} ${vault_root}`,
		...created.map((path) => `  Created ${path}`),
		...(agent_file ? [`${AGENT_FILE_OUTCOMES[agent_file.outcome]} ${agent_file.path}.`] : []),
		...repositoryLines(result),
		...(isNew ? ["", next] : []),
	];
}

function repositoryLines(result: InitResult): string[] {
	return [
		...(result.repository === "created" ? ["Made a git repository."] : []),
		...commitLines(result),
		...section("Warnings:", result.warnings),
	];
}
