/** Where the app serves pdf.js and its character maps, as plugin authors report. */
export const PDF_JS_FOLDER = "/lib/pdfjs/";

let load: () => Promise<unknown>;

/** Node and the page each come by pdf.js in their own way. */
export function providePdfJs(loader: typeof load): void {
	let loading: Promise<unknown> | undefined;

	load = () => (loading ??= loader());
}

export async function loadPdfJs(): Promise<unknown> {
	const pdfjsLib = await load();

	return Object.assign(window, { pdfjsLib }).pdfjsLib;
}
