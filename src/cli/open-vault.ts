import type { AgentId } from "../mcp/agent-clients";
import { realRoot } from "../node/disk-paths";
import { forgetVault, knownVaults, rememberVault } from "../node/known-vaults";
import { person } from "../operations/operation";
import { SparksError } from "../vault/errors";
import type { StatusResult } from "../wiki/status";
import { chosenVault, connectedVault, enclosingVault, namedVault } from "./find-vault";
import { warn } from "./output";
import { VaultSession, type SessionOptions } from "./vault-session";
import { mayHoldWiki } from "./wiki-sign";

export const AT_THE_TERMINAL = person("sparks");

/**
 * Finds the vault that the person means, or rejects with how to name one. Close it after use.
 *
 * @param agent The one that the command is about, whose vault then comes before other agents'.
 */
export async function openVault(
	options: SessionOptions & { readonly vault?: string },
	agent?: AgentId,
): Promise<VaultSession> {
	const name = chosenVault(options.vault);
	const root = name === undefined ? enclosingVault() : namedVault(name);
	const session = root
		? new VaultSession(root, options)
		: ((await openUnmarkedWiki(options)) ?? openConnected(options, agent));

	if (!session) {
		throw new SparksError(
			"no_wiki",
			`There is no vault at or above ${process.cwd()}. Run sparks inside one, name one with --vault or SPARKS_VAULT, or make one with "sparks init FOLDER".`,
		);
	}

	const outer = enclosingVault(session.root) ?? session.root;

	if (outer === session.root) rememberVault(session.root);
	else warn(`${session.root} is inside the vault ${outer}, but is being used as a separate vault`);

	if (options.verbose) warn(`using the vault ${session.root}`);

	return session;
}

/** As `openVault`, for a command that makes no call through the session. */
export async function findRoot(...where: Parameters<typeof openVault>): Promise<string> {
	const session = await openVault(...where);

	await session.close();

	return session.root;
}

function openConnected(options: SessionOptions, agent?: AgentId): VaultSession | undefined {
	const root = connectedVault(agent);

	return root === undefined ? undefined : new VaultSession(root, options);
}

/** The current folder, if the engine finds a wiki in it. The same engine then does the work. */
async function openUnmarkedWiki(options: SessionOptions): Promise<VaultSession | undefined> {
	const root = realRoot(process.cwd());
	if (!mayHoldWiki(root)) return undefined;

	const session = new VaultSession(root, options);
	let hasWiki = false;

	try {
		hasWiki = ((await session.call("sparks_status", {}, AT_THE_TERMINAL)) as StatusResult).has_wiki;

		return hasWiki ? session : undefined;
	} finally {
		if (!hasWiki) {
			await session.close();

			// No copy of an unrelated folder's notes is to stay in the cache.
			if (!knownVaults().some((vault) => vault.root === root)) forgetVault(root);
		}
	}
}
