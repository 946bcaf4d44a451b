const LOOK_ALIKES: readonly [pattern: RegExp, name: string][] = [
	[/[\u00a0\u2007\u202f]/, "a no-break space"],
	[/[\u200b\ufeff]/, "an invisible character"],
	[/[“”„‘’]/, "a curly quotation mark"],
	[/：/, "a full-width colon"],
];

/**
 * Word processors, web pages and input methods bring characters that pass for syntax, so that a
 * parser complains of a line that looks right. This names one, as the end of such a complaint.
 */
export function lookAlikeIn(text: string, line: number): string {
	const content = text.split("\n", line)[line - 1] ?? "";
	const found = LOOK_ALIKES.find(([pattern]) => pattern.test(content));

	return found ? ` (the line holds ${found[1]})` : "";
}
