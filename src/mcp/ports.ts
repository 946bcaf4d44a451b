import { isPort } from "../node/bridge-address";
import { knownVaults } from "../node/known-vaults";
import { hasCode } from "../node/system-errors";
import { messageOf, SparksError } from "../vault/errors";

/**
 * Below 32768, where systems start to hand ports to outgoing connections, and clear of those that
 * other Obsidian plugins take: 27123 to 27205, and several below 20000.
 */
const FIRST_PORT = 27_300;
const PORT_COUNT = 600;

/** Listens on the port that was asked for, or else on a free one that no other vault has. */
export async function claimPort<Server>(
	wanted: number | undefined,
	vaultRoot: string,
	listen: (port: number) => Promise<Server>,
): Promise<{ port: number; server: Server }> {
	if (wanted !== undefined && !isPort(wanted)) {
		throw new SparksError("invalid_input", "The port must be a whole number from 1 to 65535.");
	}

	for (const port of wanted === undefined ? candidatePorts(vaultRoot) : [wanted]) {
		try {
			return { port, server: await listen(port) };
		} catch (error) {
			// Windows reserves ranges of ports, and answers EACCES for those.
			const isUnavailable = hasCode(error, "EADDRINUSE", "EACCES");

			if (wanted !== undefined || !isUnavailable) throw portFailure(port, vaultRoot, error);
		}
	}

	throw new SparksError("busy", "The bridge found no free port. Give it one in the settings.");
}

/** The one that this vault had before comes first, since its clients may still be set up with it. */
function candidatePorts(vaultRoot: string): number[] {
	const vaults = knownVaults();
	const own = vaults.find(({ root }) => root === vaultRoot)?.port;
	const spokenFor = new Set(vaults.filter(({ root }) => root !== vaultRoot).map((v) => v.port));

	// From a random start, so that vaults which do not know of each other rarely share a port.
	const start = Math.floor(Math.random() * PORT_COUNT);
	const range = Array.from(
		{ length: PORT_COUNT },
		(_, i) => FIRST_PORT + ((start + i) % PORT_COUNT),
	);

	return [own, ...range].filter(isPort).filter((port) => !spokenFor.has(port));
}

function portFailure(port: number, vaultRoot: string, error: unknown): SparksError {
	if (!hasCode(error, "EADDRINUSE")) {
		const message = `The bridge cannot listen on port ${port} (${messageOf(error)}). Choose another port.`;

		return new SparksError("io_error", message, { port });
	}

	const other = knownVaults().find((vault) => vault.port === port && vault.root !== vaultRoot);
	const holder = other ? `, probably by the vault "${other.name}"` : " by another program";
	const message = `Port ${port} is taken${holder}. Close that, or choose another port.`;

	return new SparksError("busy", message, { port });
}
