import { request, type IncomingHttpHeaders } from "node:http";
import { LOOPBACK, readBody } from "./loopback-server";

export interface GuardedPost {
	readonly port: number;
	readonly path: string;
	readonly headers: Readonly<Record<string, string>>;
	readonly body: string;
	/** Whether whoever answered with these headers may have the body. */
	trusts(headers: IncomingHttpHeaders): boolean;
	/** Milliseconds of silence to put up with before the headers come, and after the body has gone. */
	readonly patience: { readonly greeting: number; readonly answer: number };
}

export type PostOutcome =
	| { readonly kind: "unsent" }
	| { readonly kind: "lost" }
	| { readonly kind: "answered"; readonly text: string };

/**
 * Sends the headers alone, and the body only after the server's own headers have earned it. Being
 * one request, the proof and the body cannot reach two different listeners. Never rejects.
 */
export function guardedPost(post: GuardedPost): Promise<PostOutcome> {
	return new Promise((resolve) => {
		const body = Buffer.from(post.body);
		const headers = { ...post.headers, "content-length": body.length };
		const { port, path, patience } = post;
		let sent = false;

		// No shared agent, which could be set to go through a proxy.
		const outgoing = request({ host: LOOPBACK, port, path, method: "POST", headers, agent: false });

		const giveUp = (): void => {
			resolve({ kind: sent ? "lost" : "unsent" });
			outgoing.destroy();
		};

		outgoing.on("error", giveUp).on("timeout", giveUp).setTimeout(patience.greeting);

		outgoing.on("response", (response) => {
			if (!post.trusts(response.headers)) return giveUp();

			sent = true;
			outgoing.setTimeout(patience.answer).end(body);
			readBody(response).then((text) => resolve({ kind: "answered", text }), giveUp);
		});

		outgoing.flushHeaders();
	});
}
