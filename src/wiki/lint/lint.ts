import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { isInside } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { findFile, parseAddress } from "../pages/find-file";
import type { Wiki } from "../wiki";
import type { Check } from "./check";
import { LINT_CHECKS } from "./checks";
import type { LintResult } from "./issue";

export interface LintFilter {
	readonly check?: string;
	/** A file, by path or link text, or a folder. */
	readonly path?: string;
	readonly line?: number;
}

/** The part of lint's work that a caller has asked about. */
export interface LintScope {
	readonly checks: readonly Check[];
	readonly includes: (path: string) => boolean;
	/** Set when that is all in one file. */
	readonly file?: number;
	readonly line?: number;
}

export function scopeOf(wiki: Wiki, { check, path, line }: LintFilter): LintScope {
	const checks = check === undefined ? LINT_CHECKS : [checkNamed(check)];
	const place = path === undefined ? { includes: () => true } : placeOf(wiki, path);

	if (line !== undefined && !("file" in place)) {
		throw new SparksError("invalid_input", "With line, give the path of one page too.");
	}

	return { checks, ...place, line };
}

export async function lintWiki(wiki: Wiki, scope: LintScope): Promise<Omit<LintResult, "total">> {
	const findings = await wiki.linter.current();
	const names = new Set(scope.checks.map(({ name }) => name));
	const candidates = scope.file === undefined ? findings.all() : findings.of(scope.file);

	return {
		issues: candidates.filter(
			({ check, path, line }) =>
				names.has(check) && scope.includes(path) && line === (scope.line ?? line),
		),
		counts: Object.fromEntries(LINT_CHECKS.map(({ name }) => [name, findings.countOf(name)])),
		still_indexing: wiki.host.metadata.pending() || undefined,
	};
}

function checkNamed(name: string): Check {
	const check = LINT_CHECKS.find((each) => each.name === name);
	const candidates = LINT_CHECKS.map((each) => each.name);

	if (check) return check;

	throw new SparksError(
		"invalid_input",
		`There is no check "${clip(name)}". ${didYouMean(name, candidates)}Choose one of the candidates.`,
		{ candidates },
	);
}

function placeOf(wiki: Wiki, given: string): Pick<LintScope, "includes" | "file"> {
	const { files } = wiki.manifest;
	const folder = files.spellingOf(parseAddress(wiki, given).path);

	if (folder !== undefined && files.hasFolder(folder)) {
		return { includes: (path) => isInside(path, folder) };
	}

	const file = findFile(wiki, given);

	return { includes: (path) => path === file.path, file: file.id };
}
