import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

/**
 * The suite cannot send a token, so this adds one. All else passes as it is, a foreign Host or
 * Origin included, and the bridge needs no seam for tests.
 */
export async function startTokenProxy(bridge: URL, token: string) {
	const server = createServer((incoming, outgoing) => {
		const headers = [...incoming.rawHeaders, "Authorization", `Bearer ${token}`];
		const { hostname, port } = bridge;
		const { method, url: path } = incoming;

		const forwarded = request({ hostname, port, method, path, headers }, (answer) => {
			outgoing.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
			answer.pipe(outgoing);
		});

		outgoing.on("close", () => forwarded.destroy());
		incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
	});

	await once(server.listen(0, "127.0.0.1"), "listening");

	return {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${bridge.pathname}`,
		close: () => server.close().closeAllConnections(),
	};
}
