import type { Manifest } from "../../manifest/manifest";
import type { Role } from "../../vault/layout";
import type { OpenIngest } from "./store";

/** Enough of a hash to notice a change, while 100,000 of them still fit in a small file. */
const MARK_LENGTH = 8;

/** What an agent with file tools of its own may write in the course of an ingest. */
const MARKED_ROLES: readonly Role[] = ["page", "attachment", "index", "log", "tasks"];

export function markPages({ files }: Manifest): OpenIngest["pages"] {
	const marked = files.all().filter(({ role }) => MARKED_ROLES.includes(role));

	return Object.fromEntries(
		marked.map(({ path, hash, size }) => [path, hash?.slice(0, MARK_LENGTH) ?? String(size)]),
	);
}

/** Files that were added, changed or removed since they were marked, in order of path. */
export function changedSince(manifest: Manifest, marks: OpenIngest["pages"]): string[] {
	const now = markPages(manifest);

	return Object.keys({ ...marks, ...now })
		.filter((path) => marks[path] !== now[path])
		.sort();
}

/** Whether a file had this hash, or was absent as it is now, when the ingest was prepared. */
export function isAsMarked(open: OpenIngest, path: string, hash: string | undefined): boolean {
	const mark = open.pages[path] ?? open.fingerprints?.[path];

	return mark?.slice(0, MARK_LENGTH) === hash?.slice(0, MARK_LENGTH);
}

/** Whole fingerprints, since the ledger is written from them. */
export function markSources({ files }: Manifest): Record<string, string> {
	return Object.fromEntries(
		files
			.all()
			.flatMap(({ path, role, fingerprint }) =>
				role === "source" && fingerprint ? [[path, fingerprint]] : [],
			),
	);
}
