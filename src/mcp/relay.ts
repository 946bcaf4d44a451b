import { readBridgeAddress, type BridgeAddress } from "../node/bridge-address";
import { guardedPost, type PostOutcome } from "../node/guarded-post";
import { isSameSecret, randomBytesInHex } from "../node/secrets";
import { fromFailure, SparksError } from "../vault/errors";
import {
	CHALLENGE_HEADER,
	PROOF_HEADER,
	RELAY_PATH,
	signature,
	type RelayAnswer,
	type RelayedCall,
} from "./relay-protocol";
import type { CallTool } from "./tool-call";

/** A frozen plugin is soon passed over. One that took the call may be indexing a large vault. */
const PATIENCE = { greeting: 3_000, answer: 300_000 };

/**
 * Sends each call to the vault's bridge if that is up at that moment, and otherwise to `onFolder`.
 * A call that may have changed something is never run twice. `vaultRoot` is a real path.
 */
export function relayOr(vaultRoot: string, onFolder: CallTool): CallTool {
	return async (tool, input, caller) => {
		const call = { tool, arguments: input, caller };
		const address = readBridgeAddress(vaultRoot);
		const outcome = address && (await send(address, call));

		if (outcome?.kind === "answered") {
			const answer = JSON.parse(outcome.text) as RelayAnswer;

			if ("result" in answer) return answer.result;
			if ("failure" in answer) throw fromFailure(answer.failure);
		}

		if (outcome?.kind === "lost" && (await mayWrite(call))) {
			throw new SparksError(
				"outcome_unknown",
				"Obsidian took this call and then stopped answering, so the change may or may not have been made. Read what it would have changed before you try again.",
			);
		}

		return onFolder(tool, input, caller);
	};
}

function send({ port, relayToken }: BridgeAddress, call: RelayedCall): Promise<PostOutcome> {
	const challenge = randomBytesInHex(16);
	const proof = signature("bridge", relayToken, challenge);

	return guardedPost({
		port,
		path: RELAY_PATH,
		headers: {
			"content-type": "application/json",
			authorization: `Bearer ${signature("relay", relayToken, challenge)}`,
			[CHALLENGE_HEADER]: challenge,
		},
		body: JSON.stringify(call),
		trusts: (headers) => isSameSecret(String(headers[PROOF_HEADER]), proof),
		patience: PATIENCE,
	});
}

/** When in doubt, it may. */
async function mayWrite(call: RelayedCall): Promise<boolean> {
	if (call.caller.access === "read") return false;

	// Loaded only now, so that a relayed command does not pay for the engine.
	const { operationNamed } = await import("../operations/catalogue");
	const operation = operationNamed(call.tool);

	if (operation?.access !== "read") return true;
	if (operation.writes === undefined) return false;

	const input = operation.input.safeParse(call.arguments);

	return !input.success || operation.writes(input.data);
}
