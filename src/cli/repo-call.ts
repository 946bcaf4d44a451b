import { projectOf } from "../companion/project";
import type { RepoResult } from "../companion/repo/inspect-repo";
import type { Repo } from "../companion/repo/list-repo";
import type { CallTool } from "../mcp/tool-call";
import { isWithin } from "../node/disk-paths";
import { knownVaults } from "../node/known-vaults";
import type { Caller } from "../operations/operation";
import { SparksError } from "../vault/errors";
import { chosenVault, enclosingVault, namedVault } from "./find-vault";
import type { SharedOptions } from "./options";

/** Answers `sparks_repo` in this process, which needs no vault for it, and passes on the rest. */
export function answeringRepo(options: SharedOptions, call: CallTool): CallTool {
	return (tool, input, caller) =>
		tool === "sparks_repo" ? callRepo(options, input, caller) : call(tool, input, caller);
}

export async function callRepo(
	options: SharedOptions,
	input: unknown,
	caller: Caller,
): Promise<RepoResult> {
	const { inspectRepo } = await import("../companion/repo/inspect-repo");

	return inspectRepo(() => workingRepo(options), input, caller);
}

function workingRepo(options: SharedOptions): Repo {
	const root = projectOf(process.cwd())?.root;

	if (root === undefined) {
		throw new SparksError(
			"not_found",
			`Sparks is running in ${process.cwd()}, which is not a project. Start it in a repository's folder.`,
		);
	}

	const chosen = chosenVault(options.vault);
	const vaults = knownVaults().map((vault) => vault.root);

	if (chosen !== undefined) vaults.push(namedVault(chosen));

	return {
		root,
		isVault: (folder) =>
			vaults.some((vault) => isWithin(vault, folder)) || enclosingVault(folder) !== undefined,
	};
}
