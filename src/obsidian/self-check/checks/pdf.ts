import { encodeText } from "../../../markdown/text";
import { obsidianPdfReader } from "../../host/pdf-reader";
import { type Assumption, insist } from "../trial";

/** The second word is in a font that is not embedded, so only a character map can say what it is. */
const DRAWING = "BT /A 12 Tf 20 60 Td (Bread) Tj ET BT /B 12 Tf 20 20 Td <97625305> Tj ET";

const OBJECTS = [
	"<< /Type /Catalog /Pages 2 0 R >>",
	"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
	"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Contents 4 0 R /Resources << /Font << /A 5 0 R /B 6 0 R >> >> >>",
	`<< /Length ${DRAWING.length} >>\nstream\n${DRAWING}\nendstream`,
	"<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>",
	"<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [7 0 R] >>",
	"<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /FontDescriptor 8 0 R /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >>",
	"<< /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >>",
];

export const pdfText: Assumption = {
	id: "pdf",
	title: "Obsidian's pdf.js gives a PDF's text",

	async test({ signal }) {
		let text = "";

		const outcome = await obsidianPdfReader().read({
			bytes: encodeText(samplePdf()),
			onPage: (runs = []) => (text += runs.map(({ str }) => str).join("")),
			signal,
		});

		insist(outcome === "read" && text.includes("Bread"), "It gave no text.");
		insist(text.includes("面包"), "Its character maps were not found, so CJK text may be missing.");
	},
};

function samplePdf(): string {
	const size = OBJECTS.length + 1;
	let body = "%PDF-1.4\n";
	let table = `xref\n0 ${size}\n0000000000 65535 f \n`;

	for (const [index, object] of OBJECTS.entries()) {
		table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
		body += `${index + 1} 0 obj\n${object}\nendobj\n`;
	}

	return `${body}${table}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}
