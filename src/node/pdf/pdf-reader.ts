import { on } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { PdfOutcome, PdfReader, PdfRequest, TextRun } from "../../vault/host";

const MOST_HEAP_MB = 1024;

export interface ThreadInput {
	readonly bytes: Uint8Array;
	readonly characterMaps: string;
}

/** One for each page, and then the outcome. */
export type ThreadMessage = { readonly runs: readonly TextRun[] | undefined } | PdfOutcome;

/**
 * Runs pdf.js in a thread for each file. There it can be stopped, its polyfills touch none of our
 * globals, and its warnings stay off standard output, which may be carrying MCP.
 *
 * @param folder Holds `thread.mjs` and `cmaps/`, as the build makes them.
 */
export function threadedPdfReader(folder: string): PdfReader {
	return { read: (request) => readInThread(folder, request) };
}

async function readInThread(
	folder: string,
	{ bytes, onPage, signal }: PdfRequest,
): Promise<PdfOutcome> {
	const script = join(folder, "thread.mjs");

	if (!existsSync(script)) {
		throw new Error(
			`${script} is missing. Install Sparks again, with the whole of its dist folder.`,
		);
	}

	const thread = new Worker(script, {
		// pdf.js wants a forward slash at the end, even on Windows.
		workerData: { bytes, characterMaps: `${join(folder, "cmaps")}/` } satisfies ThreadInput,
		// Otherwise pdf.js loads a native canvas if it finds one, which text does not need.
		execArgv: ["--no-addons"],
		resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
		stdout: true,
		stderr: true,
	});

	thread.stdout.resume();
	thread.stderr.resume();
	signal?.addEventListener("abort", () => void thread.terminate());

	try {
		// It rejects if the thread fails, as when it runs out of memory.
		for await (const event of on(thread, "message", { close: ["exit"] })) {
			const [message] = event as [ThreadMessage];

			if (typeof message === "string") return message;

			onPage(message.runs);
		}

		throw new Error("It stopped before the end of the file.");
	} finally {
		await thread.terminate();
	}
}
