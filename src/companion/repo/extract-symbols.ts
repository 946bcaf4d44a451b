import type { SyntaxNode } from "@lezer/common";
import { lineCounter } from "../../markdown/text";
import { clip } from "../../vault/wording";
import type { Analysis } from "./file-memo";
import type { Declaration, SymbolKind } from "./languages/language";
import { languageLoader } from "./languages/languages";
import { excerptsOf, isMinified, type Excerpt } from "./source-file";

export interface FileSymbol {
	readonly name: string;
	readonly kind: SymbolKind;
	/** The class, type or module that it belongs to. */
	readonly parent?: string;
	readonly line: number;
	/** On one line, without the body. */
	readonly signature: string;
}

const LONGEST_SIGNATURE = 200;

/** Enough for a signature, however it is indented. */
const READ_AHEAD = 2_000;

/** How far before its name a signature may start, on a line that holds much else. */
const READ_BEHIND = 80;

export const symbolAnalysis: Analysis<FileSymbol[]> = {
	name: "symbols",
	version: 1,
	of: extractSymbols,
};

/** A file with syntax errors gives the symbols that the grammar can still make out. */
export async function extractSymbols(text: string, path: string): Promise<FileSymbol[]> {
	const language = isMinified(text) ? undefined : await languageLoader(path)?.();

	if (!language) return [];

	const excerpt = await excerptsOf(text);
	const lineAt = lineCounter(text);
	const textOf = ({ from, to }: SyntaxNode): string => clip(excerpt(from, to));

	return Array.from(
		language.declarations(language.parser.parse(text).topNode, textOf),
		(declaration) => ({
			name: textOf(declaration.name),
			kind: declaration.kind,
			parent: declaration.parent && textOf(declaration.parent),
			line: lineAt(declaration.name.from),
			signature: signatureOf(declaration, text, excerpt),
		}),
	);
}

function signatureOf({ kind, name, end }: Declaration, text: string, excerpt: Excerpt): string {
	const start = Math.max(text.lastIndexOf("\n", name.from) + 1, name.from - READ_BEHIND);
	const head = excerpt(start, Math.min(end, start + READ_AHEAD));
	const [firstLine = ""] = head.split("\n", 1);

	const signature = (kind === "constant" || kind === "variable" ? firstLine : head)
		.replace(/\s+/g, " ")
		.replaceAll("( ", "(")
		.replace(/,? \)/g, ")")
		.trim()
		.replace(/ ?[;=]$/, "");

	return clip(signature, LONGEST_SIGNATURE);
}
