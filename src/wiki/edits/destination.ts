import { SparksError } from "../../vault/errors";
import {
	checkPath,
	extensionOf,
	fold,
	folderOf,
	isNote,
	joinPath,
	nameOf,
} from "../../vault/paths";
import { checkFileSize } from "../pages/file-size";
import { checkNewName, checkOwner, checkRemovable } from "../pages/guards";
import type { Wiki } from "../wiki";
import { ownPath } from "./chosen-file";

/** The path that a file is to have, given a path, one without its extension, or a folder. */
export async function destinationOf(wiki: Wiki, from: string, given: string): Promise<string> {
	const named = checkPath(given);
	const isFolder = given.endsWith("/") || (await wiki.host.files.stat(named)) === "folder";
	const wanted = isFolder ? joinPath(named, nameOf(from)) : withExtensionOf(from, named);

	// A disk that ignores case answers with the old name, when only its case is to change.
	const to = joinPath(folderOf(await ownPath(wiki, wanted)), nameOf(wanted));

	checkAllowed(wiki, from, to);
	await checkFree(wiki, from, to);
	// The journal holds the whole file.
	await checkFileSize(wiki, from, "The person can move it in Obsidian.");

	return to;
}

/** A dot may be part of a name, as in `Node.js` or `Release 1.2`. */
function withExtensionOf(from: string, named: string): string {
	const [own, given] = [extensionOf(from), extensionOf(named)];

	if (own === given) return named;
	if (isNote(from) || (own !== "" && !/^[a-z]\w{1,4}$/.test(given))) return `${named}.${own}`;

	throw new SparksError(
		"invalid_input",
		`A move does not convert a file. Give ${named} the same extension as ${from}.`,
	);
}

/** A source may be retired, which changes none of its bytes. Else a file goes where it may be written. */
function checkAllowed(wiki: Wiki, from: string, to: string): void {
	const { layout } = wiki;
	const retired = joinPath(layout.sourceHome, "archive/");

	if (layout.roleOf(from) === "source") {
		if (layout.isRetired(to) && layout.roleOf(to) === "source") return;

		throw new SparksError(
			"raw_immutable",
			`${from} is a source, and a source can only be retired, by a move into ${retired}.`,
		);
	}

	checkRemovable(wiki, from);
	checkOwner(wiki, to, false);

	if (layout.roleByFolder(to) === "source") {
		throw new SparksError(
			"raw_immutable",
			`${to} is among the sources, and a move makes no source. Add one with sparks_write or sparks_attach.`,
		);
	}

	if (layout.reservedSpellingOf(to) !== undefined) {
		throw new SparksError("forbidden", `${to} has a purpose of its own. Choose another name.`);
	}
}

async function checkFree(wiki: Wiki, from: string, to: string): Promise<void> {
	if (to === from) throw new SparksError("invalid_input", `${from} is there already.`);

	// The manifest knows the disk's own spelling, where the disk may answer to any.
	const isTaken =
		fold(to) === fold(from) ? wiki.manifest.files.get(to) : await wiki.host.files.stat(to);

	if (isTaken) {
		throw new SparksError(
			"conflict",
			`${to} exists, and a move replaces nothing. Choose another name.`,
		);
	}

	checkNewName(wiki, to, from);
}
