import type { LintContext } from "./check";

/**
 * A condition on `linted` and `links`. The log is left out: it tells of pages as they were, and is
 * not rewritten when they go.
 */
export const CHECKED_LINKS =
	"role IN ('page', 'index', 'tasks') AND kind IN ('link', 'embed', 'property')";

export interface LinkRow {
	readonly file: number;
	readonly line: number;
	readonly kind: string;
	readonly target: string;
}

export interface WrittenLink {
	readonly target: string;
	/** The path of the note that it stands in. */
	readonly from: string;
	/** Undefined for a link in a property. */
	readonly line: number | undefined;
}

export function writtenLink(
	{ file, line, kind, target }: LinkRow,
	context: LintContext,
): WrittenLink {
	const from = context.files.withId(file)?.path ?? "";

	return { target, from, line: kind === "property" ? undefined : line };
}
