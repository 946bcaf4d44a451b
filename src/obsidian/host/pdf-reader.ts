import { loadPdfJs } from "obsidian";
import type { PdfReader } from "../../vault/host";
import { readWithPdfJs, type PdfJs } from "../../wiki/pdf/pdf-js";

/** Inside the app. The API does not name it; plugin authors report that Obsidian's viewer uses it. */
const CHARACTER_MAPS = "/lib/pdfjs/cmaps/";

/** Obsidian's own pdf.js, which parses in a worker. */
export function obsidianPdfReader(): PdfReader {
	return {
		read: async (request) => readWithPdfJs((await loadPdfJs()) as PdfJs, CHARACTER_MAPS, request),
	};
}
