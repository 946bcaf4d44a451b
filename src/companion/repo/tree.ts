import type { Analysis } from "./file-memo";

/** A file with its length, or a folder, whose path ends in a slash, with its count of files. */
export type TreeEntry =
	| { readonly path: string; readonly lines: number }
	| { readonly path: string; readonly files: number };

export const lineAnalysis: Analysis<number> = {
	name: "lines",
	version: 1,
	of: (text) => text.split("\n").length - (text === "" || text.endsWith("\n") ? 1 : 0),
};

/** @param depth From the root. The files of a deeper folder are only counted. */
export function treeOf(
	files: readonly (readonly [path: string, lines: number])[],
	depth: number,
): TreeEntry[] {
	const entries = new Map<string, TreeEntry>();
	const counts = new Map<string, number>();

	for (const [path, lines] of files) {
		const names = path.split("/");

		if (names.length <= depth) {
			entries.set(path, { path, lines });
		} else {
			const folder = `${names.slice(0, depth).join("/")}/`;
			const count = (counts.get(folder) ?? 0) + 1;

			counts.set(folder, count);
			entries.set(folder, { path: folder, files: count });
		}
	}

	return [...entries.values()];
}
