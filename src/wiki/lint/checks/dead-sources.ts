import { linkKey } from "../../../vault/link-resolver";
import { extensionOf, fold, folderOf, nameOf, stemOf } from "../../../vault/paths";
import { clip, listSome } from "../../../vault/wording";
import type { Fix } from "../../fixes/fix";
import type { Check, LintContext } from "../check";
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
				const { advice, fix } = remedyFor(source, context);

				return { file, line, target, message: `source not found: ${clip(target)}. ${advice}`, fix };
			}),
};

function remedyFor(source: DeadSource, context: LintContext): { advice: string; fix?: Fix } {
	const { target, plain } = source;
	const namesakes = namesakesOf(source, context);

	if (namesakes.length === 0) {
		const nickname = plain ? undefined : readNickname(target, context);

		return {
			advice: nickname?.advice ?? "Restore the file, or correct the path.",
			fix: nicknameFix(target, nickname, undefined),
		};
	}

	const moved = plainlyMovedTo(source, namesakes, context);

	if (!moved || (!plain && BREAKS_LINK.test(moved)))
		return { advice: `If it is now ${listSome(namesakes, 3)}, cite that.` };

	const keys = context.layout.profile.source_keys;
	const to = extensionOf(target) === extensionOf(moved) ? moved : moved.slice(0, -".md".length);

	return {
		advice: `It has moved to ${moved}. Cite that.`,
		fix: { kind: "move-source", keys, from: target, to },
	};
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

/** The one file of that name. A name that says little must still be in a folder of the same name. */
function plainlyMovedTo(
	{ file, target }: DeadSource,
	namesakes: readonly string[],
	{ db }: LintContext,
): string | undefined {
	const [only = ""] = namesakes;
	const parentOf = (path: string): string => fold(nameOf(folderOf(path)));

	if (namesakes.length > 1) return undefined;
	if (COMMON_NAME.test(stemOf(only)) && parentOf(only) !== parentOf(target)) return undefined;

	// A page that cites two paths with one name means two files.
	const cited = db.values(
		"SELECT DISTINCT target FROM links WHERE file = ? AND kind = 'source' AND +name_key = ?",
		file,
		linkKey(target),
	);

	return cited.length === 1 ? only : undefined;
}
