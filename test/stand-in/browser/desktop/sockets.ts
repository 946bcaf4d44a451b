import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import type { Answered, Asked } from "./http";

// It exists in the page.
declare function standInAnswer(port: number, asked: Asked): Promise<Answered>;

/** Lets the page listen on 127.0.0.1, until it closes. Each request is handed to it to answer. */
export async function lendSockets(page: Page): Promise<void> {
	const servers = new Map<number, Server>();

	const close = (port: number): void => {
		servers.get(port)?.close().closeAllConnections();
		servers.delete(port);
	};

	page.on("close", () => [...servers.keys()].forEach(close));

	await page.exposeFunction("standInClose", close);
	await page.exposeFunction("standInListen", async (port: number) => {
		const server = serverFor(page, port);

		try {
			await once(server.listen(port, "127.0.0.1"), "listening");
			servers.set(port, server);
		} catch (error) {
			return (error as NodeJS.ErrnoException).code;
		}
	});
}

function serverFor(page: Page, port: number): Server {
	return createServer(async (request, response) => {
		try {
			const { method, url, headers } = request;
			const asked = { method, url, headers, body: await text(request) } as Asked;
			const answer = await page.evaluate(({ port, asked }) => standInAnswer(port, asked), {
				port,
				asked,
			});

			response.writeHead(answer.status, answer.headers).end(answer.body);
		} catch {
			// The page has closed.
			response.destroy();
		}
	});
}
