import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { isInside } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { findFile, parseAddress } from "../pages/find-file";
import type { Wiki } from "../wiki";
import { causesAmong, countedOnce } from "./causes";
import type { Check } from "./check";
import { LINT_CHECKS } from "./checks";
import type { Entry } from "./findings";
import type { Cause, Issue } from "./issue";
import type { Found } from "./run-checks";
import { type WantedPage, wantedPages } from "./wanted-pages";

const LISTED_CAUSES = 10;

export interface LintFilter {
	readonly check?: string;
	/** A file, by path or link text, or a folder. */
	readonly path?: string;
	readonly line?: number;
	/** A cause's id. */
	readonly cause?: string;
}

/** The part of lint's work that a caller has asked about. */
export interface LintScope {
	readonly checks: readonly Check[];
	readonly includes: (path: string) => boolean;
	readonly line?: number;
	readonly cause?: string;
}

/** All that lint has to say within a scope. */
export interface LintReport {
	/** Sorted by check, path and line. */
	readonly issues: readonly Issue[];
	readonly causes: readonly Cause[];
	readonly wanted: readonly WantedPage[];
	readonly counts: Readonly<Record<string, number>>;
}

export async function scopeOf(wiki: Wiki, filter: LintFilter): Promise<LintScope> {
	const { check, path, line, cause } = filter;
	const checks = check === undefined ? LINT_CHECKS : [checkNamed(check)];
	const { includes, isFile } = placeOf(wiki, path);

	if (line !== undefined && !isFile) {
		throw new SparksError("invalid_input", "With line, give the path of one page too.");
	}

	if (cause !== undefined) checkCause(cause, (await wiki.linter.current()).entries());

	return { checks, includes, line, cause };
}

export async function lintWiki(wiki: Wiki, scope: LintScope): Promise<LintReport> {
	const findings = await wiki.linter.current();
	const names = new Set(scope.checks.map(({ name }) => name));

	const entries = findings
		.entries()
		.filter((entry) => names.has(entry.issue.check) && isInScope(entry, scope));

	const causes = causesAmong(entries);
	const ids = new Set(causes.map(({ id }) => id));

	const issues = (scope.cause === undefined ? countedOnce(entries) : entries).map(
		({ issue, cause }) => (cause && ids.has(cause.id) ? { ...issue, cause: cause.id } : issue),
	);

	return {
		issues,
		causes,
		wanted: wantedPages(issues),
		counts: Object.fromEntries(LINT_CHECKS.map(({ name }) => [name, findings.countOf(name)])),
	};
}

/** By all but its check. */
export function isInScope(
	{ issue, cause }: Pick<Found, "issue" | "cause">,
	scope: LintScope,
): boolean {
	return (
		scope.includes(issue.path) &&
		(scope.line === undefined || scope.line === issue.line) &&
		(scope.cause === undefined || scope.cause === cause?.id)
	);
}

function checkCause(id: string, entries: readonly Entry[]): void {
	if (entries.some(({ cause }) => cause?.id === id)) return;

	const candidates = causesAmong(entries)
		.slice(0, LISTED_CAUSES)
		.map((cause) => cause.id);

	throw new SparksError(
		"not_found",
		`No issue has the cause "${clip(id)}". It may have been mended: lint again for the causes that stand.`,
		{ candidates },
	);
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

function placeOf(wiki: Wiki, given?: string): Pick<LintScope, "includes"> & { isFile: boolean } {
	if (given === undefined) return { includes: () => true, isFile: false };

	const { files } = wiki.manifest;
	const folder = files.spellingOf(parseAddress(wiki, given).path);

	if (folder !== undefined && files.hasFolder(folder)) {
		return { includes: (path) => isInside(path, folder), isFile: false };
	}

	const file = findFile(wiki, given);

	return { includes: (path) => path === file.path, isFile: true };
}
