import { admitLocal } from "../../mcp/guards";
import type { HttpHandler, HttpRequest } from "../../node/loopback-server";
import { randomBytesInHex } from "../../node/secrets";
import { toFailure } from "../../vault/errors";
import { wikiVersion, type Read } from "./data/reading";
import { frame, type View } from "./pages/frame";
import { failureView } from "./pages/problems";
import { COMMON_HEADERS, fileHeaders, PAGE_HEADERS, type Headers } from "./policy";
import { route } from "./routes";

interface Reply {
	readonly status: number;
	readonly headers: Headers;
	readonly body: string | Uint8Array;
}

const READ_ONLY: Reply = {
	status: 405,
	headers: { Allow: "GET, HEAD", "Content-Type": "text/plain; charset=utf-8" },
	body: "The viewer only reads.\n",
};

export function requestHandler(read: Read, vault: string): HttpHandler {
	// A version counts from the start of a run, and an open page may have come from an earlier one.
	const run = randomBytesInHex(4);

	const page = (view: View, etag = ""): Reply => ({
		status: view.status ?? 200,
		headers: { ...PAGE_HEADERS, ...(etag && { ETag: etag }) },
		body: frame(view, { vault, etag }),
	});

	const replyTo = async (request: HttpRequest): Promise<Reply> => {
		if (request.method !== "GET" && request.method !== "HEAD") return READ_ONLY;

		const etag = `"${run}-${await read(wikiVersion, {})}"`;

		if (request.headers["if-none-match"] === etag) return { status: 304, headers: {}, body: "" };

		const answer = await route(request.url ?? "/", read);

		return "bytes" in answer
			? { status: 200, headers: fileHeaders(answer.path), body: answer.bytes }
			: page(answer, etag);
	};

	return async (request, response) => {
		if (!admitLocal(request, response)) return;

		const { status, headers, body } = await replyTo(request).catch((error: unknown) =>
			page(failureView(toFailure(error))),
		);

		response.statusCode = status;
		response.setHeaders(new Map(Object.entries({ ...COMMON_HEADERS, ...headers })));
		// Node leaves the body out of an answer to HEAD.
		response.end(body);
	};
}
