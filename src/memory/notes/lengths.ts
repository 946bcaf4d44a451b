import { SparksError } from "../../vault/errors";

/** In code points, so that an emoji or a rare Chinese character counts once. */
export function lengthOf(text: string): number {
	return text.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length;
}

/** @param name What the text is called in the refusal. */
export function checkLength(name: string, text: string | undefined, limit: number): void {
	const length = lengthOf(text ?? "");

	if (length <= limit) return;

	throw new SparksError(
		"too_large",
		`${name} has ${length} characters, and the limit is ${limit}. Shorten it by ${length - limit}.`,
		{ length, limit },
	);
}
