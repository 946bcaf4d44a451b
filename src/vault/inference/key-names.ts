/**
 * What wikis call the properties that Sparks understands. The order is by meaning and not by use, so
 * that two names which are about equally common do not keep changing places.
 */
export const KEY_FAMILIES = {
	title: ["title", "name", "titel", "titre", "título", "название", "标题"],
	source: [
		...["sources", "source", "source_files", "source_file", "source_path", "raw_sources"],
		...["raw_source", "raw", "source_urls", "source_url", "url"],
		...["quellen", "quelle", "fuentes", "источники", "来源"],
	],
	// `date` is not among them: it is often the date of the subject, which an edit must not change.
	updated: [
		...["updated", "last_updated", "last-updated", "lastupdated", "last updated", "updated_at"],
		...["date_updated", "modified", "last_modified", "date_modified", "date modified", "lastmod"],
		...["aktualisiert", "обновлено", "更新时间", "更新日期"],
		...["last_compiled", "compiled", "synthesized_date", "synthesized", "ingested"],
	],
	type: ["type", "category", "kind", "typ", "类型"],
	tags: ["tags"],
} as const satisfies Record<string, readonly string[]>;
