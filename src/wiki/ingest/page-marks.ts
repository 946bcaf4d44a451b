import type { Manifest } from "../../manifest/manifest";
import type { OpenIngest } from "./store";

/** Enough of a hash to notice a change, while 100,000 of them still fit in a small file. */
const MARK_LENGTH = 8;

export function markPages({ files }: Manifest): OpenIngest["pages"] {
	const pages = files.all().filter(({ role }) => role === "page");

	return Object.fromEntries(
		pages.map(({ path, hash }) => [path, hash?.slice(0, MARK_LENGTH) ?? ""]),
	);
}

/** Pages that were added, changed or removed since they were marked, in order of path. */
export function pagesChangedSince(manifest: Manifest, marks: OpenIngest["pages"]): string[] {
	const now = markPages(manifest);

	return Object.keys({ ...marks, ...now })
		.filter((path) => marks[path] !== now[path])
		.sort();
}
