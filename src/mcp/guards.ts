import { localhostHostValidation, localhostOriginValidation } from "@modelcontextprotocol/node";
import type { HttpRequest, HttpResponse } from "../node/loopback-server";
import { isSameSecret } from "../node/secrets";
import type { BridgeClient } from "./clients";

const hasLocalHost = localhostHostValidation();
const hasLocalOrigin = localhostOriginValidation();

/**
 * Keeps out web pages, including one whose name has been pointed at this machine. It answers the
 * request itself when it refuses. This takes Node's request: Chromium's drops both headers.
 */
export function admitLocal(request: HttpRequest, response: HttpResponse): boolean {
	return hasLocalHost(request, response) && hasLocalOrigin(request, response);
}

export function bearerToken(request: HttpRequest): string | undefined {
	return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function clientOf(
	request: HttpRequest,
	clients: readonly BridgeClient[],
): BridgeClient | undefined {
	const token = bearerToken(request);
	if (token === undefined) return undefined;

	// Not `find`, whose time would tell how far down the list the match is.
	return clients.filter((client) => isSameSecret(token, client.token))[0];
}

/** A 401 names no way to sign in: some clients would start OAuth, and ignore their token. */
export function refuse(response: HttpResponse, status: number, message: string): void {
	response.writeHead(status, { "Content-Type": "application/json" });
	response.end(JSON.stringify({ jsonrpc: "2.0", error: { code: -32_000, message }, id: null }));
}
