import type { getDocument, PDFDocumentProxy } from "pdfjs-dist";
import type { PdfOutcome, PdfRequest, TextRun } from "../../vault/host";

export interface PdfJs {
	readonly getDocument: typeof getDocument;
}

/**
 * Only text is asked for, so nothing is drawn, and a document's scripts, links and forms are never
 * looked at. The one thing that pdf.js may load is a character map of its own, by a known name.
 */
const OPTIONS = {
	isEvalSupported: false,
	enableXfa: false,
	disableFontFace: true,
	useSystemFonts: false,
	useWorkerFetch: false,
	useWasm: false,
	cMapPacked: true,
	verbosity: 0,
};

/** By name, since they cross from pdf.js's worker. Any other failure is not the file's fault. */
const REFUSALS: Readonly<Record<string, PdfOutcome>> = {
	PasswordException: "encrypted",
	InvalidPDFException: "damaged",
	UnknownErrorException: "damaged",
};

/**
 * What both hosts do with their pdf.js.
 *
 * @param cMapUrl Where its character maps are, without which much CJK text reads as nothing.
 */
export async function readWithPdfJs(
	pdfJs: PdfJs,
	cMapUrl: string,
	{ bytes, onPage, signal }: PdfRequest,
): Promise<PdfOutcome> {
	// A copy, since pdf.js takes the buffer away from its owner.
	const task = pdfJs.getDocument({ ...OPTIONS, cMapUrl, data: new Uint8Array(bytes) });
	const close = (): void => void task.destroy().catch(() => undefined);

	signal?.addEventListener("abort", close);

	try {
		const pdf = await task.promise;

		for (let number = 1; number <= pdf.numPages && !signal?.aborted; number++) {
			onPage(await runsOf(pdf, number).catch(() => undefined));
		}

		return "read";
	} catch (error) {
		const refusal = REFUSALS[(error as Error).name];
		if (refusal) return refusal;

		throw error;
	} finally {
		close();
	}
}

async function runsOf(pdf: PDFDocumentProxy, number: number): Promise<TextRun[]> {
	const page = await pdf.getPage(number);
	const { items } = await page.getTextContent();

	page.cleanup();

	return items.filter((item) => "str" in item);
}
