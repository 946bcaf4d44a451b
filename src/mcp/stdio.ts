import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { systemClock } from "../node/system-clock";
import { createServer, type ServerOptions } from "./server";
import { LARGEST_REQUEST_BYTES, type CallTool } from "./tool-call";

export interface StdioOptions extends ServerOptions {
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
			transport: new PatientTransport(running, resolve),
			onerror: options.onError,
		});
	});
}

/** The SDK's own drops unanswered calls when input ends, as it does at once in a shell pipeline. */
class PatientTransport extends StdioServerTransport {
	constructor(
		private readonly running: ReadonlySet<Promise<unknown>>,
		private readonly onEnd: () => void,
	) {
		// Overflowing this ends the connection, so it is well past what the engine refuses in words.
		super(undefined, undefined, { maxBufferSize: 3 * LARGEST_REQUEST_BYTES });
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
