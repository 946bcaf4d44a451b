import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { systemClock } from "../node/system-clock";
import * as z from "zod";
import { createServer, type ServerOptions } from "./server";
import { LARGEST_REQUEST_BYTES, type CallTool } from "./tool-call";

type Input = ConstructorParameters<typeof StdioServerTransport>[0];

export interface StdioOptions extends ServerOptions {
	readonly input: Input;
	/** Told of what cannot be answered, such as a message that is not JSON-RPC. */
	readonly onError: (error: Error) => void;
}

/** Resolves when the client has gone, and the calls that it made have been answered. */
export function serveOverStdio(options: StdioOptions): Promise<void> {
	const running = new Set<Promise<unknown>>();

	const call: CallTool = (...request) => {
		const result = options.call(...request);

		running.add(result);

		return result.finally(() => running.delete(result));
	};

	return new Promise((resolve) => {
		serveStdio(() => createServer({ ...options, call }), {
			transport: new PatientTransport(options.input, running, resolve),
			onerror: (error) => options.onError(inPlainWords(error)),
		});
	});
}

/** The SDK's message lists, over some 200 lines, each kind of message that the line is not. */
function inPlainWords(error: Error): Error {
	return error instanceof z.ZodError ? new Error("ignored a line that is not JSON-RPC 2.0") : error;
}

/** The SDK's own drops unanswered calls when input ends, as it does at once in a shell pipeline. */
class PatientTransport extends StdioServerTransport {
	constructor(
		input: Input,
		private readonly running: ReadonlySet<Promise<unknown>>,
		private readonly onEnd: () => void,
	) {
		// Overflowing this ends the connection, so it is well past what the engine refuses in words.
		super(input, undefined, { maxBufferSize: 3 * LARGEST_REQUEST_BYTES });
	}

	override async close(): Promise<void> {
		// The pause lets requests that were read reach their handlers, and results reach the output.
		do {
			await Promise.allSettled(this.running);
			await systemClock.pause();
		} while (this.running.size > 0);

		await super.close();
		this.onEnd();
	}
}
