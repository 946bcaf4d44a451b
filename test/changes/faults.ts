import type { MemoryHost } from "../support/memory-host";

export const JOURNAL = ".sparks/device-a/journal";

/** `kill` and `refuse` write nothing. `tear` and `fill` leave the start of the file, as a power cut and a full disk can. */
export const FAULTS = ["kill", "tear", "refuse", "fill"] as const;

export type Fault = (typeof FAULTS)[number];

/** Does to one write what the fault would. Call it from `beforeWrite`. */
export function strike(
	host: MemoryHost,
	fault: Fault,
	path: string,
	bytes: Uint8Array | undefined,
	share = 0.5,
) {
	if (bytes && (fault === "tear" || fault === "fill")) {
		host.disk.write(path, bytes.slice(0, Math.floor(bytes.length * share)));
	}

	if (fault === "kill" || fault === "tear") host.kill();

	throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
}

/** Runs the action once, just before the next write to a path that ends so. */
export function beforeWriting(
	host: MemoryHost,
	ending: string,
	action: (path: string, bytes: Uint8Array | undefined) => unknown,
) {
	host.beforeWrite = (path, bytes) => {
		if (!path.endsWith(ending)) return;

		host.beforeWrite = undefined;

		return action(path, bytes);
	};
}

export function strikeAt(host: MemoryHost, ending: string, fault: Fault, share?: number) {
	beforeWriting(host, ending, (path, bytes) => strike(host, fault, path, bytes, share));
}
