import type { Loc, Pos } from "obsidian";
import type { SyntaxNode } from "./syntax";

/** Turns the parser's positions into the cache's. */
export class NoteText {
	readonly #lineStarts = [0];

	constructor(readonly text: string) {
		for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g))
			this.#lineStarts.push(index + ending.length);
	}

	at(offset: number): Loc {
		const line = this.#lineStarts.findLastIndex((start) => start <= offset);

		return { line, col: offset - this.#lineStarts[line]!, offset };
	}

	slice({ start, end }: Pos): string {
		return this.text.slice(start.offset, end.offset);
	}

	positionOf({ position, source }: SyntaxNode): Pos {
		const [start, end] = [position.start, position.end].map(({ line, column }) => ({
			line: line - 1,
			col: column - 1,
			offset: (this.#lineStarts[line - 1] ?? this.text.length) + column - 1,
		})) as [Loc, Loc];

		return (source && this.#find(source, start)) || { start, end };
	}

	/** The parser's columns drift in tables and nested lists, so take the nearest match in the line. */
	#find(source: string, { line, col, offset }: Loc): Pos | undefined {
		const lineText = this.text.slice(offset - col, this.#lineStarts[line + 1]);
		const [found] = [lineText.indexOf(source, col), lineText.lastIndexOf(source, col)]
			.filter((column) => column >= 0)
			.sort((a, b) => Math.abs(a - col) - Math.abs(b - col));
		if (found === undefined) return undefined;

		const inLine = (column: number) => ({ line, col: column, offset: offset - col + column });

		return { start: inLine(found), end: inLine(found + source.length) };
	}
}
