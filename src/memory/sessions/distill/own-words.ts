import { blockLinesOf, type BlockLine } from "../../../markdown/lines";
import { CUT_MARK } from "../turn";

export interface OwnLine {
	readonly text: string;
	/** Of the same length, with whatever is quoted or in backticks blanked out. */
	readonly bare: string;
	readonly isItem: boolean;
}

const QUOTED =
	/"""[^]{0,5000}?"""|`[^`\n]{1,500}`|"[^"]{1,2000}"|“[^“”]{1,2000}”|„[^„“”]{1,2000}[“”]|«[^«»]{1,2000}»|「[^「」]{1,2000}」|‘[^‘’]{1,2000}’|(?:^|[^\p{L}\p{N}])'(?:[^'\n]|'(?=\p{L})){1,500}'(?!\p{L})/gu;
const BLANK = "\0";

const ITEM = /^(?:[-*•]|\d{1,3}[.)]) +/;
const OPENING_TAG = /<([a-z][\w-]{0,40})(?:\s[^<>\n]{0,500})?>/gi;

/** Indented, quoted, a comment, a diff, a prompt, a log, a table, or a statement. */
const NOT_PROSE = /^(?:\s{2}|\t| \*|\s?(?:[>#$|[{+@%]|\/[/*]|--|<!--))|[;{}]\s?$| (?:\/\/|#|\/\*) /;

/** These end in a colon too, and what follows is still the person speaking. */
const OWN_LEAD_IN = /\b(?:things?|also|notes?|important|btw|by the way|p\.?s\.?|rules?):$/i;

/**
 * The lines of a message that the person wrote, and did not paste.
 *
 * @param asksToRemember Whether a line that ends in a colon introduces things to remember.
 */
export function ownLines(message: string, asksToRemember: (line: string) => boolean): OwnLine[] {
	// After a cut, there is no telling whether a code block is open.
	const [uncut = ""] = message.split(CUT_MARK, 1);
	const text = withoutElements(uncut);
	const bare = text.replace(QUOTED, (quoted) => quoted.replace(/\S/g, BLANK));
	const lines = [...blockLinesOf(text)].filter((line) => line.text.trim() !== "");
	const own: OwnLine[] = [];

	for (const [index, line] of lines.entries()) {
		if (line.opens === "code" && !line.block) break;
		if (line.block || NOT_PROSE.test(line.text)) continue;

		const bullet = ITEM.exec(line.text)?.[0].length ?? 0;
		const part = (whole: string): string =>
			whole.slice(line.start + bullet, line.start + line.text.length);

		own.push({ text: part(text), bare: part(bare), isItem: bullet > 0 });

		if (introducesPaste(line.text.trim(), lines[index + 1]) && !asksToRemember(part(bare))) break;
	}

	return own;
}

/** As in "Summarise this mail:". Nothing marks where such a paste ends. */
function introducesPaste(line: string, next: BlockLine | undefined): boolean {
	const isMarked = next !== undefined && (next.block !== undefined || /^\s?>/.test(next.text));

	return /[:：]$/.test(line) && !isMarked && !OWN_LEAD_IN.test(line);
}

/** An element with both of its tags is a paste, or an addition by the agent's program. */
function withoutElements(text: string): string {
	const unclosed = new Set<string>();
	let kept = "";
	let from = 0;

	for (const { index, 1: name = "" } of text.matchAll(OPENING_TAG)) {
		if (index < from || unclosed.has(name)) continue;

		const closing = `</${name}>`;
		const end = text.lastIndexOf(closing);

		if (end < index) {
			unclosed.add(name);
		} else {
			kept += `${text.slice(from, index)}\n`;
			from = end + closing.length;
		}
	}

	return kept + text.slice(from);
}
