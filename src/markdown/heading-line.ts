/** For use inside a larger pattern. */
export const HASHES = "#{1,6}";

const OPENING = new RegExp(`^ {0,3}(${HASHES})(?:[ \\t]+|$)`);
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;

export interface HeadingLine {
	readonly level: number;
	/** All that follows the hashes and their space. */
	readonly title: string;
}

/** Reads one line, which the caller knows to be outside any code block. */
export function readHeading(line: string): HeadingLine | undefined {
	const [opening = "", hashes] = OPENING.exec(line) ?? [];

	return hashes ? { level: hashes.length, title: line.slice(opening.length) } : undefined;
}

export function isHeading(line: string): boolean {
	return OPENING.test(line);
}

export function withoutHashes(line: string): string {
	return line.replace(OPENING, "");
}

/** Right below a paragraph, such a line makes a heading of it. */
export function isUnderline(line: string): boolean {
	return UNDERLINE.test(line);
}
