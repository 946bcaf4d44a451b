import { readDateLine } from "../dates";
import { blockLinesOf } from "../lines";

const INSTRUCTION = "Write anything below the line, with `---` between one capture and the next.";

export const NEW_INBOX = `# Inbox\n\n${INSTRUCTION}\n\n---\n\n`;

const MAX_LINE = 120;
const INBOX_TITLE =
	/^#{1,2} (?:\S+ ){0,2}(?:inbox|captures?|收件箱|收集箱|posteingang|входящие)(?: [^\p{L}\p{N}]+)?$/iu;

/** The four lines of instructions that yogirk/sparks puts in a new inbox, by their ends. */
const GO_INSTRUCTIONS = [
	/^Drop captures .*`---`.* line\.$/,
	/^The first line .*\(YYYY-MM-DD\).* date;$/,
	/^otherwise today.* used\.$/,
	/^Run `sparks ingest --prepare`.* entries\.$/,
];

/** Whether a line above the first rule is the inbox's title or its standard instructions. */
export function isHeaderLine(text: string): boolean {
	if (text.trimEnd().length > MAX_LINE) return false;

	const line = text
		.trimEnd()
		.replace(/^\ufeff/, "")
		.replace(/\s/g, " ");

	return (
		line === INSTRUCTION ||
		INBOX_TITLE.test(line) ||
		GO_INSTRUCTIONS.some((pattern) => pattern.test(line))
	);
}

/** A title with text under it heads a capture. With only comments under it, it names the inbox. */
export function isLoneTitle(text: string): boolean {
	for (const line of blockLinesOf(text)) {
		const fits =
			line.number === 1
				? line.text.startsWith("# ") && !readDateLine(line.text)
				: line.block === "comment" || line.text.trim() === "";

		if (!fits) return false;
	}

	return true;
}
