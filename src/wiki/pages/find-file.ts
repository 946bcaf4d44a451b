import type { FileRecord } from "../../manifest/file-table";
import { SparksError } from "../../vault/errors";
import { linkKey, resolveLink, splitLink } from "../../vault/link-resolver";
import { checkPath } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import type { Wiki } from "../wiki";
import { nearNames } from "./near-names";

export interface Address {
	readonly path: string;
	readonly subpath: string;
}

/** Takes a path, link text or a whole wikilink, and refuses what could lead out of the vault. */
export function parseAddress({ manifest }: Wiki, given: string): Address {
	const text = /^\s*!?\[\[([^|]*?)\\?(?:\|.*)?\]\]\s*$/s.exec(given)?.[1] ?? given;

	// No link can reach a file with a "#" in its name, but its path can.
	const { path, subpath } = manifest.files.get(text.normalize("NFC"))
		? { path: text, subpath: "" }
		: splitLink(text);

	return { path: checkPath(path), subpath };
}

/**
 * The file that a path or link text names, which agents must be allowed to reach.
 *
 * @param isPreferred Settles a bare name that several files share.
 */
export function findFile(
	wiki: Wiki,
	given: string,
	isPreferred?: (file: FileRecord) => boolean,
): FileRecord {
	const { path } = parseAddress(wiki, given);
	const file = lookUpFile(wiki, path, isPreferred);

	if (!file) throw notFound(wiki, path);

	checkReachable(wiki, file.path);

	return file;
}

export function checkReachable({ layout }: Wiki, path: string): void {
	if (layout.isReachable(path)) return;

	throw new SparksError(
		"forbidden",
		`${path} is not part of the wiki. To let agents read it, the person can add it to readable in ${PROFILE_PATH}.`,
	);
}

export function notFound(wiki: Wiki, path: string): SparksError {
	if (wiki.manifest.files.hasFolder(path) && wiki.layout.isReachable(`${path}/any.md`)) {
		return new SparksError("not_found", `${path} is a folder. Name a file in it.`);
	}

	const candidates = nearNames(wiki, path);
	const advice = candidates.length > 0 ? "Did you mean one of the candidates?" : "Check the path.";

	return new SparksError("not_found", `There is no file ${path}. ${advice}`, { candidates });
}

/** As `findFile`, for a checked path, and whether or not agents may reach the file. */
export function lookUpFile(
	{ manifest: { files, links }, layout }: Wiki,
	path: string,
	isPreferred: (file: FileRecord) => boolean = ({ role }) => role === "page",
): FileRecord | undefined {
	const namesakes = files.pathsWithKey(linkKey(path)).flatMap((each) => files.get(each) ?? []);

	const among = (candidates: readonly FileRecord[]): FileRecord | undefined =>
		files.get(
			resolveLink(
				path,
				"",
				candidates.map((file) => file.path),
			) ?? "",
		);

	return (
		files.get(path) ??
		(path.includes("/") ? files.get(`${path}.md`) : undefined) ??
		among(namesakes.filter(isPreferred)) ??
		among(namesakes.filter((file) => layout.isReachable(file.path))) ??
		among(namesakes) ??
		links.meantBy(path, "")
	);
}
