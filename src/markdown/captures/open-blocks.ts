import { parseBlocks } from "../block-parser";

/** How to close each kind of block that a blank line and a heading do not end. */
const OPENER = /^(?:(```+|~~~+|\$\$|%%)|<(script|pre|style|textarea)|(<!--|<\?|<!\[CDATA\[))/i;
const HTML_CLOSERS: Readonly<Record<string, string>> = {
	"<!--": "-->",
	"<?": "?>",
	"<![CDATA[": "]]>",
};

/** The line that closes the block, if there is one, that would swallow a heading after this text. */
export function missingCloser(text: string): string | undefined {
	if (!/```|~~~|\$\$|%%|</.test(text)) return undefined;

	const last = parseBlocks(`${text}\n\n# Next`).topNode.lastChild;
	if (!last || last.from >= text.length) return undefined;

	const [, fence, element, mark = ""] = OPENER.exec(text.slice(last.from)) ?? [];

	return fence ?? (element ? `</${element}>` : (HTML_CLOSERS[mark] ?? ">"));
}
