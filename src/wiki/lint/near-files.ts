import { isAttachmentName, lettersOf } from "../../manifest/loose-names";
import type { NameIndex } from "../../manifest/name-index";
import { isSourceRole } from "../../vault/layout";
import { unprefixed } from "../../vault/link-prefixes";
import { fileKey, linkKey, writtenPath } from "../../vault/link-resolver";
import { compareText, isNote } from "../../vault/paths";
import type { LintContext } from "./check";

/** No file's name is longer. */
const LONGEST_NAME = 255;

/**
 * How a file differs from what a link says, from the least to the most:
 * - `folder`: in its folder alone;
 * - `spelling`: in spaces, hyphens or other punctuation;
 * - `form`: in accents, an extension or the last letter, as a plural does;
 * - `typo`: in one letter.
 */
export type Difference = (typeof DIFFERENCES)[number];

const DIFFERENCES = ["folder", "spelling", "form", "typo"] as const;

export interface NearFiles {
	readonly difference: Difference;
	/** In order, and never empty. */
	readonly paths: readonly string[];
	/** All of the target is like their names, so it gives no folder. */
	readonly isWhole: boolean;
}

/** The files within agents' reach that differ least from a broken link's target. */
export function nearFiles(
	target: string,
	from: string,
	names: NameIndex,
	context: LintContext,
): NearFiles | undefined {
	if (target.length > LONGEST_NAME) return undefined;

	const like = (asked: string, isWhole: boolean): NearFiles | undefined => {
		const found = differences(asked, names).flatMap(([name, difference]) =>
			context.files
				.pathsWithKey(name)
				.filter((path) => path !== from && isPlausible(path, difference, target, context))
				.filter((path) => !isTranslation(path, target, from, context))
				.map((path) => ({ path, difference })),
		);

		const difference = DIFFERENCES.find((each) => found.some((file) => file.difference === each));
		const paths = found.filter((file) => file.difference === difference).map(({ path }) => path);

		return difference && { difference, paths: paths.sort(compareText), isWhole };
	};

	if (!target.includes("/")) return like(linkKey(target), true);

	// A title may hold a slash that its file's name cannot, as `TCP/IP` does.
	const asTitle = !/^[./]/.test(target) && target.trim().split("/").map(fileKey).join("/");

	return (asTitle ? like(asTitle, true) : undefined) ?? like(linkKey(target), false);
}

function differences(asked: string, names: NameIndex): [name: string, difference: Difference][] {
	const { question, near } = names.near(asked);

	return near.map(({ name, form }) => {
		if (name === asked) return [name, "folder"];
		if (!form.startsWith(question.form) && !question.form.startsWith(form)) return [name, "typo"];

		return [name, lettersOf(name) === lettersOf(asked) ? "spelling" : "form"];
	});
}

/** A source is often named for what a page is wanted about, so only a close likeness tells. */
function isPlausible(
	path: string,
	difference: Difference,
	target: string,
	{ layout }: LintContext,
): boolean {
	if (!layout.isReachable(path)) return false;
	if (isAttachmentName(target)) return !isNote(path);

	return difference !== "typo" || (isNote(path) && !isSourceRole(layout.roleOf(path)));
}

/** `ru/concepts/Mining` does not stand in for a missing `en/concepts/Mining`. */
function isTranslation(path: string, target: string, from: string, context: LintContext): boolean {
	const written = writtenPath(unprefixed(target, context.prefixes) ?? target, from);
	const [below, belowWritten] = [path, written].map((each) =>
		each.split("/").slice(1, -1).join("/"),
	);
	const [top, topWritten] = [path, written].map((each) => each.split("/", 1)[0] ?? "");
	const isOwnTree = top === topWritten || from.startsWith(`${top}/`);

	return below !== "" && below === belowWritten && !isOwnTree;
}
