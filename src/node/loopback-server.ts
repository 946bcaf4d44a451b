import { createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { sleep, systemClock } from "./system-clock";

export type HttpRequest = IncomingMessage;
export type HttpResponse = ServerResponse;
export type HttpHandler = (request: HttpRequest, response: HttpResponse) => Promise<void>;

export interface LoopbackServer {
	/** The one that the system chose, if 0 was asked for. */
	readonly port: number;
	/** Frees the port at once, gives answers under way a moment, then cuts every connection. */
	stop(): Promise<void>;
}

export const LOOPBACK = "127.0.0.1";

const GRACE_MILLISECONDS = 1_000;

/** The MCP SDK asks for `keep-alive` on a streamed answer, over any header that was set before. */
class ClosingResponse extends ServerResponse {
	override setHeader(name: string, value: number | string | readonly string[]): this {
		return super.setHeader(name, name.toLowerCase() === "connection" ? "close" : value);
	}
}

/** Rejects with the system's error, such as `EADDRINUSE`. */
export async function listenOnLoopback(port: number, handle: HttpHandler): Promise<LoopbackServer> {
	let unanswered = 0;

	const server = createServer({ ServerResponse: ClosingResponse }, (request, response) => {
		unanswered++;
		response.once("close", () => unanswered--);

		// A kept connection would outlive a reload, and the client's next call would fail on it.
		response.setHeader("Connection", "close");
		handle(request, response).catch(() => response.destroy());
	});

	await new Promise<void>((resolve, reject) => {
		// It stays attached, so that a later failure to accept a connection is not an uncaught error.
		server.on("error", reject);
		server.listen({ host: LOOPBACK, port, exclusive: true }, resolve);
	});

	return {
		port: (server.address() as AddressInfo).port,

		async stop() {
			const closed = new Promise((resolve) => server.close(resolve));
			const deadline = systemClock.elapsed() + GRACE_MILLISECONDS;

			while (unanswered > 0 && systemClock.elapsed() < deadline) await sleep(10);

			server.closeAllConnections();
			await closed;
		},
	};
}

/** Decodes only once it has every chunk, since a character may be split between two. */
export async function readBody(message: IncomingMessage): Promise<string> {
	const chunks: Buffer[] = [];

	for await (const chunk of message) chunks.push(chunk as Buffer);

	return Buffer.concat(chunks).toString("utf8");
}
