import type { Database } from "../../manifest/database";
import type { FileRecord } from "../../manifest/file-table";
import { fileKey } from "../../vault/link-resolver";
import { stemOf } from "../../vault/paths";

const SUMMARY_TYPE = /\b(?:summary|source|literature)\b/i;
const SUMMARY_FOLDER = /(?:^|\/)(?:summaries|sources)\//i;
const SUMMARY_PREFIX = /^(?:source|summary)(?: - |[-_])/i;

const USUAL_ENDINGS = ["md", "pdf", "txt", "html", "json"];

/** Whether a page stands for one source, so that a link to it cites that source. */
export function isSummary(db: Database, { id, path, role }: FileRecord): boolean {
	if (role !== "page") return false;

	const [type] = db.values<string | null>("SELECT type FROM notes WHERE file = ?", id);

	if (type) return SUMMARY_TYPE.test(type);

	return SUMMARY_FOLDER.test(path) || SUMMARY_PREFIX.test(stemOf(path));
}

/** The `fileKey`s that a summary's source may have. Many wikis join the two by name alone. */
export function namesakeKeys({ path }: FileRecord): string[] {
	const stems = new Set([stemOf(path), stemOf(path).replace(SUMMARY_PREFIX, "")]);

	return [...stems].flatMap((stem) => USUAL_ENDINGS.map((ending) => fileKey(`${stem}.${ending}`)));
}
