import * as z from "zod";
import { readBody, type HttpHandler } from "../node/loopback-server";
import { isSameSecret } from "../node/secrets";
import { operationNamed } from "../operations/catalogue";
import { messageOf, toFailure } from "../vault/errors";
import { bearerToken, refuse } from "./guards";
import {
	CHALLENGE_HEADER,
	PROOF_HEADER,
	signature,
	type RelayAnswer,
	type RelayedCall,
} from "./relay-protocol";
import { LARGEST_REQUEST_BYTES, type CallTool } from "./tool-call";

/** Strict, so that a limit which only a newer command knows of is refused and not dropped. */
const RELAYED_CALL = z.strictObject({
	tool: z.string(),
	arguments: z.unknown(),
	caller: z.strictObject({
		name: z.string(),
		access: z.enum(["read", "write"]),
		toolSets: z.array(z.enum(["wiki", "memory"])),
		bounded: z.boolean(),
	}),
});

/** The bridge's side of the relay protocol. */
export function relayRoute(relayToken: string, call: CallTool): HttpHandler {
	return async (request, response) => {
		const challenge = String(request.headers[CHALLENGE_HEADER]);

		if (!isSameSecret(bearerToken(request) ?? "", signature("relay", relayToken, challenge))) {
			return refuse(response, 401, "This route is for the sparks command. Agents use /mcp.");
		}

		if (!(Number(request.headers["content-length"]) <= LARGEST_REQUEST_BYTES)) {
			return refuse(response, 413, "The call is too large, or does not state its length.");
		}

		const proof = signature("bridge", relayToken, challenge);

		response.writeHead(200, { "Content-Type": "application/json", [PROOF_HEADER]: proof });
		response.flushHeaders();
		response.end(JSON.stringify(await answer(await readBody(request), call)));
	};
}

async function answer(body: string, call: CallTool): Promise<RelayAnswer> {
	let relayed: RelayedCall;

	try {
		relayed = RELAYED_CALL.parse(JSON.parse(body));
	} catch (error) {
		return { refused: messageOf(error) };
	}

	if (!operationNamed(relayed.tool)) {
		return { refused: "This version of the plugin has no such tool." };
	}

	try {
		return { result: (await call(relayed.tool, relayed.arguments, relayed.caller)) ?? null };
	} catch (error) {
		return { failure: toFailure(error) };
	}
}
