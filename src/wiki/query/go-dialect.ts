import type { PageRow } from "./query";

/** A row as yogirk/sparks spells it, which is without the tags. */
export interface GoRow {
	readonly Path: string;
	readonly Title: string;
	readonly Type: string;
	readonly Maturity: string;
	readonly Aliases: readonly string[];
	readonly Sources: readonly string[];
	readonly Created: string;
	readonly Updated: string;
	readonly truncated?: true;
}

export function goRow(row: PageRow): GoRow {
	return {
		Path: row.path,
		Title: row.title,
		Type: row.type,
		Maturity: row.maturity,
		Aliases: row.aliases,
		Sources: row.sources,
		Created: row.created,
		Updated: row.updated,
		truncated: row.truncated,
	};
}
