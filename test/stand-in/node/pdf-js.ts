import { createRequire } from "node:module";
import { dirname } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { PDF_JS_FOLDER } from "../core/pdf-js";

const require = createRequire(import.meta.url);

export const PDF_JS_PACKAGE = dirname(require.resolve("pdfjs-dist/package.json"));

const WORKER = `
	const { file, port } = require("node:worker_threads").workerData;

	require(file).WorkerMessageHandler.initializeFromPort(port);
`;

/**
 * The real pdf.js. It parses in a worker, as in the app, and refuses to parse beside the helpers
 * that Obsidian adds to `Array`. In Node it reads character maps from the disk, so the app's
 * address for them leads there.
 */
export async function importPdfJs(): Promise<unknown> {
	const pdfJs = require("pdfjs-dist/legacy/build/pdf.mjs");
	const file = require.resolve("pdfjs-dist/legacy/build/pdf.worker.mjs");
	const { port1, port2: port } = new MessageChannel();
	const worker = new pdfJs.PDFWorker({ port: port1, verbosity: 0 });

	new Worker(WORKER, {
		eval: true,
		execArgv: [],
		workerData: { file, port },
		transferList: [port],
	}).unref();
	port1.unref();

	const getDocument = (source: { cMapUrl?: string }) =>
		pdfJs.getDocument({ ...source, worker, cMapUrl: onDisk(source.cMapUrl) });

	return { ...pdfJs, getDocument };
}

function onDisk(url?: string): string | undefined {
	return url?.startsWith(PDF_JS_FOLDER)
		? `${PDF_JS_PACKAGE}/${url.slice(PDF_JS_FOLDER.length)}`
		: url;
}
