import { rmSync } from "node:fs";
import { join } from "node:path";
import { homeOfVault, readRecord, writeRecord } from "./home";

/** How the `sparks` command reaches a running bridge. After a crash it is left behind, stale. */
export interface BridgeAddress {
	readonly port: number;
	/** Made anew each time the bridge starts. */
	readonly relayToken: string;
}

export function readBridgeAddress(root: string): BridgeAddress | undefined {
	const { port, relayToken } = readRecord(addressPath(root)) ?? {};

	return isPort(port) && typeof relayToken === "string" ? { port, relayToken } : undefined;
}

export function isPort(value: unknown): value is number {
	return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= 65_535;
}

/** Returns a function that withdraws it, unless a newer bridge has published its own. */
export function publishBridgeAddress(root: string, address: BridgeAddress): () => void {
	const path = addressPath(root);

	try {
		writeRecord(path, { ...address });
	} catch {
		// With a read-only home the command works on the folder, which the lock keeps safe.
	}

	return () => {
		try {
			if (readRecord(path)?.relayToken === address.relayToken) rmSync(path);
		} catch {
			// The relay copes with a stale address.
		}
	};
}

function addressPath(root: string): string {
	return join(homeOfVault(root), "bridge.json");
}
