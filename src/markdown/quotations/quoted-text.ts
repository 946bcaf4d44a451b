import { languagesOf, type Languages } from "./language";
import { Letters } from "./letters";
import { jsonValues, plainText } from "./plain-text";

/** Markdown stands for HTML and plain text too. */
export type Format = "markdown" | "json" | "pdf";

/** A line at the top or the foot of this many pages is a running head. */
const LEAST_REPEATS = 3;

/** A source's text, made ready to have quotations looked for in it. */
export class QuotedText extends Letters {
	/** Whether a program has decided which hyphens at the ends of lines belong to their words. */
	readonly hasGuessedHyphens: boolean;
	#languages: Languages | undefined;

	constructor(text: string, format: Format = "markdown") {
		super(plainText(format === "json" ? jsonValues(text) : text));
		this.hasGuessedHyphens = format === "pdf";
	}

	get languages(): Languages {
		return (this.#languages ??= languagesOf(this.text));
	}
}

/** A PDF's pages as one text, without the running heads that would part a sentence in two. */
export function joinPages(pages: readonly string[]): string {
	const keyOf = (line: string): string => line.replace(/[\d\s]+/g, "");
	const linesOfPages = pages.map((page) => page.trim().split("\n"));
	const repeats = new Map<string, number>();

	for (const lines of linesOfPages) {
		for (const key of new Set([lines[0] ?? "", lines.at(-1) ?? ""].map(keyOf))) {
			repeats.set(key, (repeats.get(key) ?? 0) + 1);
		}
	}

	const isRunningHead = (line: string, index: number, { length }: readonly string[]): boolean =>
		length > 1 &&
		(index === 0 || index === length - 1) &&
		(repeats.get(keyOf(line)) ?? 0) >= LEAST_REPEATS;

	return linesOfPages
		.flatMap((lines) => lines.filter((line, index) => !isRunningHead(line, index, lines)))
		.join("\n");
}
