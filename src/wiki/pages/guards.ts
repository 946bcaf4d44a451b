import type { Edit, Guard } from "../../changes/edit";
import { guardOwnWords } from "../../changes/own-words";
import { sizeLimitFor } from "../../manifest/file-content";
import { splitFrontmatter } from "../../markdown/frontmatter";
import { isGenerated } from "../../markdown/generated";
import { markedBlocks } from "../../markdown/marked-block";
import { decodeText } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { isRulesName } from "../../vault/inference/names";
import type { Role } from "../../vault/layout";
import { describeSize } from "../../vault/limits";
import { checkPath, checkPortableName, foldersAbove, isNote, nameOf } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { PROFILE_KEYS } from "../../vault/profile-properties";
import { whyPropertiesAreUnread } from "../../vault/unread-properties";
import type { Wiki } from "../wiki";

/** Why no setting opens these to a tool. */
const CLOSED: Partial<Record<Role, string>> = {
	inbox: "is the person's inbox. Only an ingest takes entries out of it",
	ledger: "is kept by Sparks. Finalize an ingest with sources or skip to add to it",
	memory: "is memory, which only the memory tools write",
};

/** The notes that may hold generated text. A source that quotes a marker is only a source. */
const HOLDS_GENERATED_TEXT: readonly Role[] = ["page", "rules", "other"];

/** What any edit that a caller dictates must pass. Sparks' own bookkeeping is not bound by them. */
export function callerGuards(wiki: Wiki): Guard[] {
	return [
		({ path, before }) => checkOwner(wiki, path, before !== undefined),
		({ path, before }) => (before ? undefined : checkNewName(wiki, path)),
		(edit) => checkSize(wiki, edit),
		(edit) => checkReservedText(wiki, edit),
		guardOwnWords,
	];
}

/** Refuses a path that callers may not write. Call it before reading, so that nothing leaks. */
export function checkOwner(wiki: Wiki, path: string, exists: boolean): void {
	const refusal = refusalToWrite(wiki, checkPath(path), exists);

	if (refusal) throw refusal;
}

/** Whether callers may edit a file that exists. */
export function isWritable(wiki: Wiki, path: string): boolean {
	return refusalToWrite(wiki, path, true) === undefined;
}

/** Refuses a file that callers may not delete, or move away. */
export function checkRemovable(wiki: Wiki, path: string): void {
	checkOwner(wiki, path, true);

	if (wiki.layout.reservedSpellingOf(path) === path) {
		throw new SparksError(
			"forbidden",
			`Sparks looks for ${path} under that name, so only the person moves or deletes it. It can be edited.`,
		);
	}
}

function refusalToWrite({ layout }: Wiki, path: string, exists: boolean): SparksError | undefined {
	const role = layout.roleOf(path);
	const owner = layout.owningRoleOf(path);

	if (owner === "archive" || (owner === "source" && exists)) {
		return new SparksError(
			"raw_immutable",
			owner === "archive"
				? `${path} is an archive of captures, which only an ingest writes. Write a page that cites it.`
				: `${path} is a source, and sources are never changed. Write a page that cites it, or add a new source.`,
		);
	}

	if (CLOSED[owner]) return new SparksError("forbidden", `${path} ${CLOSED[owner]}.`);

	if (
		["other", "ignored", "rules", "attachment"].includes(role) &&
		!layout.isListedWritable(path)
	) {
		const folders = layout.profile.page_folders.map((folder) => `${folder}/`).join(", ");

		return new SparksError(
			"forbidden",
			`${path} is not a page: pages are .md files under ${folders}. To let agents write it, the person can add it to writable in ${PROFILE_PATH}.`,
		);
	}

	return undefined;
}

/**
 * A name that differs from another only by case is the same file on most other devices.
 *
 * @param vacated A file that gives up its name in the same change.
 */
export function checkNewName(wiki: Wiki, path: string, vacated?: string): void {
	const { files } = wiki.manifest;

	if (isNote(path) && isRulesName(path) && !wiki.layout.isListedWritable(path)) {
		throw new SparksError(
			"forbidden",
			`Agents take a note named ${nameOf(path)} for the person's own rules. Choose another name, or the person can add it to writable in ${PROFILE_PATH}.`,
		);
	}

	for (const part of [...foldersAbove(path), path]) {
		const spelling = files.spellingOf(part) ?? wiki.layout.reservedSpellingOf(part);

		if (spelling === undefined || (spelling === vacated && part === path)) {
			checkPortableName(nameOf(part));
		} else if (spelling !== part) {
			throw new SparksError(
				"conflict",
				`${spelling} is taken, and differs from ${part} only in case. Use that spelling.`,
				{
					candidates: [spelling + path.slice(part.length)],
				},
			);
		} else if (part !== path && files.get(part)) {
			throw new SparksError("invalid_input", `${part} is a file, so nothing can be put inside it.`);
		}
	}
}

function checkSize({ layout }: Wiki, { path, after }: Edit): void {
	const limit = sizeLimitFor(path, layout.roleOf(path));

	if (after && after.length > limit) {
		throw new SparksError(
			"too_large",
			`${path} would be ${describeSize(after.length)}, over the limit of ${describeSize(limit)}. Split it.`,
		);
	}
}

function checkReservedText({ layout }: Wiki, { path, before, after }: Edit): void {
	if (!isNote(path)) return;

	const role = layout.roleOf(path);
	const [was = "", is = ""] = [before, after].map((bytes) => bytes && decodeText(bytes).text);

	if (HOLDS_GENERATED_TEXT.includes(role)) checkGeneratedText(path, was, after && is);

	if (role === "profile" && (!before || !after || propertiesOf(was) !== propertiesOf(is))) {
		throw new SparksError(
			"forbidden",
			`Only init makes ${PROFILE_PATH}, and only the person changes its properties. Keep them exactly as they are, and edit the house rules below them.`,
		);
	}
}

/** A marked block may go with its note, but not without it. */
function checkGeneratedText(path: string, was: string, is: string | undefined): void {
	const blocksOf = (text: string): string =>
		JSON.stringify(markedBlocks(text).map(({ name, remark, content }) => [name, remark, content]));

	if (isGenerated(was) || isGenerated(is ?? "")) {
		throw new SparksError(
			"forbidden",
			`${path} is generated by Sparks, or marked as if it were. Change what it is made from instead.`,
		);
	}

	if (is !== undefined && blocksOf(was) !== blocksOf(is)) {
		throw new SparksError(
			"forbidden",
			`Only Sparks writes between the sparks:begin and sparks:end comments. Keep that part of ${path} exactly as it is, add none of your own, and edit around it.`,
		);
	}
}

/** Properties that cannot be read would close the wiki, so they count as a change too. */
function propertiesOf(text: string): string | undefined {
	return (
		splitFrontmatter(text)?.yaml.replaceAll("\r\n", "\n") ??
		whyPropertiesAreUnread(text, PROFILE_KEYS)
	);
}
