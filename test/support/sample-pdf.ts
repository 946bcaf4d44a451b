// PDFs written by hand, so that a test says exactly what is on each page.

const FONTS = `<<
	/Latin << /Type /Font /Subtype /Type1 /BaseFont /Courier >>
	/Chinese << /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H
		/DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
			/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >>
			/FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>] >>
>>`;

const KEY = `<${"ab".repeat(32)}>`;

/** For `trailer`. No password opens it, the empty one included. */
export const ENCRYPTED = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${KEY} /U ${KEY} >> /ID [${KEY} ${KEY}]`;

/** A page that is one picture. */
export const SCAN = "500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI";

/** Lines of Courier, each character 6 points wide. Code 256 (octal) is its "fi" ligature. */
export function latin(...lines: string[]): string {
	return `BT /Latin 10 Tf 12 TL 72 720 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`;
}

/** In a font that is not embedded, so that only a character map can say what the text is. */
export function chinese(text: string): string {
	const hex = Buffer.from(text, "utf16le").swap16().toString("hex");

	return `BT /Chinese 10 Tf 72 400 Td <${hex}> Tj ET`;
}

/** Each page is a content stream, or null for one whose object is not a page. It is all ASCII. */
export function samplePdf(pages: (string | null)[], { catalog = "", trailer = "" } = {}): string {
	const kids = pages.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
	const objects = [
		`<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
		`<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 612 792] /Resources << /Font ${FONTS} >> >>`,
		...pages.flatMap((content, index) => [
			content === null ? "0" : `<< /Type /Page /Parent 2 0 R /Contents ${4 + 2 * index} 0 R >>`,
			`<< /Length ${content?.length ?? 0} >>\nstream\n${content ?? ""}\nendstream`,
		]),
	];

	let body = "%PDF-1.4\n";
	let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;

	objects.forEach((object, index) => {
		table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
		body += `${index + 1} 0 obj\n${object}\nendobj\n`;
	});

	return `${body}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
}
