// A note's `lint_off` property. An item is `true` or `all`, or names checks, or names one finding by
// its check and its target: `broken-links (Poolish)`. No item holds a line, so edits leave it true.
import { fold } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Issue } from "./issue";

export const LINT_OFF = "lint_off";

export type FindingName = Pick<Issue, "check" | "target">;

const ONE_FINDING = /^([a-z-]+) \((.+)\)$/is;
const LONGEST_TARGET = 200;

/** Each reports a page once at most, so the check's name is the finding's. */
const OF_A_WHOLE_PAGE = ["orphans", "thin-pages", "unindexed-pages", "missing-frontmatter"];

/**
 * Whether an item can name this finding alone. None can for a source, which is never edited; for
 * properties that cannot be read; or for a secret, which only its own text tells from the next.
 */
export function canIgnore({ check, target }: FindingName): boolean {
	return target ? true : OF_A_WHOLE_PAGE.includes(check);
}

export function itemFor({ check, target }: FindingName): string {
	return target ? `${check} (${plain(target)})` : check;
}

/** Undefined for an item that names whole checks. */
export function findingIn(item: string): Required<FindingName> | undefined {
	const [, check, target] = ONE_FINDING.exec(item.trim()) ?? [];

	return check && target ? { check: check.toLowerCase(), target } : undefined;
}

export function switchesOff(item: string, { check, target }: FindingName): boolean {
	const named = findingIn(item);

	if (named) {
		return named.check === check && (!target || fold(plain(named.target)) === fold(plain(target)));
	}

	const names = item.toLowerCase().split(/[\s,]+/);

	return [check, "all", "true"].some((name) => names.includes(name));
}

/** On one line, and with nothing that Obsidian could take for a link. */
function plain(target: string): string {
	return clip(target.replace(/[\s[\]]+/g, " ").trim() || target, LONGEST_TARGET);
}
