import type { HttpResponse } from "../node/loopback-server";
import { SparksError, toFailure, type Failure } from "../vault/errors";
import type { ClientRoute } from "./client-route";

export const MEMORY_PATH = "/memory";

/** Any other failure lies in the vault, and not in the request. */
const STATUS: Partial<Record<Failure["code"], number>> = {
	invalid_input: 400,
	forbidden: 403,
	no_wiki: 404,
	busy: 503,
};

/** The overview of `sparks_memory`, for a script or a dashboard that does not speak MCP. */
export const memoryRoute: ClientRoute = async (request, response, { call, caller }) => {
	if (request.method !== "GET") {
		const refusal = new SparksError("invalid_input", `${MEMORY_PATH} only answers GET.`);

		return send(response.setHeader("Allow", "GET"), 405, toFailure(refusal));
	}

	const limit = new URL(request.url ?? "", "http://localhost").searchParams.get("limit");

	try {
		send(response, 200, await call("sparks_memory", { action: "overview", limit }, caller));
	} catch (error) {
		const failure = toFailure(error);

		send(response, STATUS[failure.code] ?? 500, failure);
	}
};

function send(response: HttpResponse, status: number, body: unknown): void {
	response.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" });
	response.end(JSON.stringify(body));
}
