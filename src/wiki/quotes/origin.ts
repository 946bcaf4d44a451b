import type { FileRecord } from "../../manifest/file-table";
import type { UncheckedReason } from "./verdict";

/** A text in the vault that words may have come from. */
export interface OpenOrigin {
	readonly name: string;
	/** Changes whenever its text does. */
	readonly key: string;
	/** A file, one entry of a day's archive, or the text of an entry that is yet to be archived. */
	readonly content: { readonly file: FileRecord; readonly entry?: string } | string;
	/**
	 * - `guessed`: it may not be what the page means, so it faults only words that it nearly has;
	 * - `secondhand`: it is a page that only stands for a source, so it can do neither.
	 */
	readonly standing: "cited" | "guessed" | "secondhand";
}

/** A place that words may have come from, and where Sparks cannot look. */
export interface ClosedOrigin {
	readonly name: string;
	readonly reason: UncheckedReason;
}

export type Origin = OpenOrigin | ClosedOrigin;

export function isOpen(origin: Origin): origin is OpenOrigin {
	return "key" in origin;
}

/** A file that is not a source or a note has no hash. */
export function contentKey({ hash, path, size, mtime }: FileRecord): string {
	return hash ?? `${path} ${size} ${mtime}`;
}

export function fileOrigin(file: FileRecord, standing: OpenOrigin["standing"]): OpenOrigin {
	return { name: file.path, key: contentKey(file), content: { file }, standing };
}
