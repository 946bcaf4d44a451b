import { locateInVault } from "../../changes/draft";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { linkKey, resolveLink } from "../../vault/link-resolver";
import { checkPath, compareText, fold, isNote } from "../../vault/paths";
import { checkReachable, notFound, parseAddress } from "../pages/find-file";
import type { Wiki } from "../wiki";

const CANDIDATES_ROOM = 4_000;

/**
 * The path of the file that a caller means to change. A guess could harm the wrong file, so unlike
 * `findFile` this refuses a name that several share, and takes text that ends in `.md` for a path.
 */
export async function chosenFile(wiki: Wiki, given: string): Promise<string> {
	const { path: named, subpath } = parseAddress(wiki, given);

	if (subpath !== "") {
		throw new SparksError("invalid_input", `Name the whole file, ${named}, with no "#" part.`);
	}

	await locateInVault(wiki.host.files, named);
	await wiki.tracker.catchUp([named, `${named}.md`]);

	const path = await ownPath(wiki, onlyMatch(wiki, named));

	checkReachable(wiki, path);

	return path;
}

/** The path in the disk's own letter case. Refuses one that a symbolic link leads elsewhere. */
export async function ownPath({ host }: Wiki, path: string): Promise<string> {
	const real = await locateInVault(host.files, path);

	if (fold(real) === fold(path)) return checkPath(real);

	throw new SparksError(
		"forbidden",
		`${path} leads elsewhere through a symbolic link. Give the file's real path.`,
	);
}

function onlyMatch(wiki: Wiki, named: string): string {
	const { files } = wiki.manifest;
	const exact = files.get(named) ?? (named.includes("/") ? files.get(`${named}.md`) : undefined);

	if (exact) return exact.path;

	const matches = (isNote(named) ? [] : files.pathsWithKey(linkKey(named))).filter(
		(path) => wiki.layout.isReachable(path) && resolveLink(named, "", [path]) !== undefined,
	);

	// A page is often named after its source.
	const pages = matches.filter((path) => files.get(path)?.role === "page");
	const [only, ...others] = pages.length > 0 ? pages : matches;

	if (only === undefined) throw notFound(wiki, named);
	if (others.length === 0) return only;

	throw new SparksError("ambiguous", `Several files are named ${named}. Give the path of one.`, {
		candidates: firstThatFit([only, ...others].sort(compareText), CANDIDATES_ROOM),
	});
}
