// The entry point of dist/pdf/thread.mjs, the only bundle that holds pdf.js.
import "./dom-matrix";
// With its worker's half loaded already, pdf.js does not look for that file.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { parentPort, workerData } from "node:worker_threads";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { readWithPdfJs } from "../../wiki/pdf/pdf-js";
import type { ThreadInput, ThreadMessage } from "./pdf-reader";

const { bytes, characterMaps } = workerData as ThreadInput;
const send = (message: ThreadMessage): void => parentPort?.postMessage(message);

send(
	await readWithPdfJs({ getDocument }, characterMaps, { bytes, onPage: (runs) => send({ runs }) }),
);
