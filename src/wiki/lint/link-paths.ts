import type { FileTable } from "../../manifest/file-table";
import { fileKey, resolveLink } from "../../vault/link-resolver";
import { folderOf, isNote, nameOf, relativePath } from "../../vault/paths";

/**
 * What a link should give to reach a file, in the manner of the target that it has: a bare name, a
 * relative path or so many folders, with or without `.md`.
 */
export function linkPathLike(model: string, path: string, from: string, files: FileTable): string {
	const namesakes = files.pathsWithKey(fileKey(path));
	const dropsEnding = isNote(path) && !/\.md$/i.test(model.trim());

	// A bare name that has a namesake may lead elsewhere once either page is moved.
	const isSafe = (each: string): boolean =>
		(namesakes.length === 1 || each.includes("/") || path === nameOf(path)) &&
		resolveLink(each, from, namesakes) === path;

	return (
		[inMannerOf(model.trim(), path, from), path]
			.flatMap((each) => (dropsEnding ? [each.slice(0, -".md".length), each] : [each]))
			.find(isSafe) ?? `/${path}`
	);
}

function inMannerOf(model: string, path: string, from: string): string {
	if (model.startsWith("/")) return `/${path}`;
	if (/^\.\.?\//.test(model))
		return relativePath(folderOf(from), path).replace(/^(?!\.\.\/)/, "./");

	return path.split("/").slice(-model.split("/").length).join("/");
}
