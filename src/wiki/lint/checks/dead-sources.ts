import { linkKey } from "../../../vault/link-resolver";
import { extensionOf, fold, folderOf, nameOf, stemOf } from "../../../vault/paths";
import { PROFILE_PATH } from "../../../vault/profile";
import { clip, listSome } from "../../../vault/wording";
import type { Check, LintContext } from "../check";
import { causeId, folderChange, type Grouping } from "../grouping";
import { followMove } from "../habits/moved-folders";
import type { LinkRemedy } from "../link-remedies";
import { nicknameFix, readNickname } from "../nicknames";

/** Names that many unrelated files have: a few common words, and mere numbers or dates. */
const COMMON_NAME = /^(?:readme|_?index|notes?|main|transcript|untitled|image)?[\d\s._-]*$/i;
const BREAKS_LINK = /[#|[\]]/;

interface DeadSource {
	readonly file: number;
	readonly line: number;
	readonly target: string;
	readonly plain: number;
}

export const deadSources: Check = {
	name: "dead-sources",
	title: "Dead sources",
	summary: "a source property names a file that does not exist (URLs and prose are accepted)",
	severity: "error",

	find: (context) =>
		context.db
			.rows<DeadSource>(
				`SELECT links.file, line, target, plain FROM linted
				CROSS JOIN links INDEXED BY links_by_resolved ON resolved IS NULL AND links.file = linted.id
				WHERE role = 'page' AND kind = 'source'`,
			)
			.filter(({ file, target }) => !context.isPromised(target, file))
			.filter(({ target }) => !context.files.hasFolder(target))
			.map((source) => {
				const { file, line, target } = source;
				const { advice, ...remedy } = remedyFor(source, context);

				return {
					file,
					line,
					target,
					message: `source not found: ${clip(target)}. ${advice}`,
					...remedy,
				};
			}),
};

function remedyFor(source: DeadSource, context: LintContext): LinkRemedy {
	const { file, target, plain } = source;
	const from = context.files.withId(file)?.path ?? "";
	const namesakes = namesakesOf(source, context);

	if (namesakes.length === 0) {
		const nickname = plain ? undefined : readNickname(target, context);

		return {
			advice: nickname?.advice ?? "Restore the file, or correct the path.",
			fix: nicknameFix(target, nickname, undefined),
			meant: nickname?.linkPath && nickname.pages[0],
			cause: nickname ? unclear(target, nickname.advice) : goneFrom(folderOf(target), target),
		};
	}

	const moved = plainlyMovedTo(source, from, namesakes, context);

	if (!moved || (!plain && BREAKS_LINK.test(moved))) {
		const advice = `If it is now ${listSome(namesakes, 3)}, cite that.`;
		const meant = namesakes.length === 1 ? namesakes[0] : undefined;

		return { advice, meant, cause: unclear(target, advice) };
	}

	const keys = context.layout.profile.source_keys;
	const to = extensionOf(target) === extensionOf(moved) ? moved : moved.slice(0, -".md".length);
	const { rule, difference } = folderChange(target, from, moved);

	return {
		advice: `It has moved to ${moved}. Cite that.`,
		fix: { kind: "move-source", keys, from: target, to },
		meant: moved,
		cause: {
			id: causeId("source-folder", ...difference),
			noun: "citation",
			summary: "of sources that have moved",
			example: rule,
			remedy: "The fix cites them where they are now.",
		},
	};
}

function goneFrom(folder: string, target: string): Grouping {
	return {
		id: causeId("gone", folder),
		noun: "citation",
		summary: folder === "" ? "of missing sources" : `of sources missing from ${clip(folder)}/`,
		example: clip(nameOf(target), 60),
		remedy: `Restore the files, or correct the paths. If sources are not kept on this device, add dead-sources to checks_off in ${PROFILE_PATH}.`,
	};
}

function unclear(target: string, remedy: string): Grouping {
	const summary = `of ${clip(target)}, which is no file`;

	return { id: causeId("source", target), noun: "citation", summary, remedy };
}

/** A page is often named after its source, so neither is taken for the other. */
function namesakesOf({ file, target }: DeadSource, { files, layout }: LintContext): string[] {
	const wasPage = layout.roleByFolder(`${target}.md`) === "page";
	const roles = wasPage ? ["page"] : ["source", "archive"];

	return files
		.pathsWithKey(linkKey(target))
		.filter((path) => roles.includes(layout.roleOf(path)) && path !== files.withId(file)?.path)
		.sort();
}

/**
 * The one file of that name, or the one that went along with its folder. A name that says little must
 * still be in a folder of the same name.
 */
function plainlyMovedTo(
	{ file, target }: DeadSource,
	from: string,
	namesakes: readonly string[],
	{ db, files, habits }: LintContext,
): string | undefined {
	const followed = followMove(target, from, habits.movedFolders, files);
	const [only = ""] = namesakes;
	const parentOf = (path: string): string => fold(nameOf(folderOf(path)));

	const saysLittle = COMMON_NAME.test(stemOf(only)) && parentOf(only) !== parentOf(target);
	const sole = namesakes.length === 1 && !saysLittle ? only : undefined;

	// A page that cites two paths with one name means two files.
	const cited = db.values(
		"SELECT DISTINCT target FROM links WHERE file = ? AND kind = 'source' AND +name_key = ?",
		file,
		linkKey(target),
	);

	return cited.length === 1 ? (namesakes.find((path) => path === followed) ?? sole) : undefined;
}
