import { SparksError } from "../../vault/errors";
import { isInside } from "../../vault/paths";
import { didYouMean } from "../../vault/did-you-mean";
import { clip } from "../../vault/wording";
import { findFile, parseAddress } from "../pages/find-file";
import type { Wiki } from "../wiki";
import { LINT_CHECKS } from "./checks";
import type { Findings } from "./findings";
import type { Issue, LintResult } from "./issue";

export interface LintFilter {
	readonly check?: string;
	/** A file, by path or link text, or a folder. */
	readonly path?: string;
}

export async function lintWiki(
	wiki: Wiki,
	{ check, path }: LintFilter,
): Promise<Omit<LintResult, "total">> {
	const names = LINT_CHECKS.map(({ name }) => name);

	if (check !== undefined && !names.includes(check)) {
		throw new SparksError(
			"invalid_input",
			`There is no check "${clip(check)}". ${didYouMean(check, names)}Choose one of the candidates.`,
			{
				candidates: names,
			},
		);
	}

	const findings = await wiki.linter.current();
	const issues = path === undefined ? findings.all() : issuesAt(wiki, findings, path);

	return {
		issues: check === undefined ? issues : issues.filter((issue) => issue.check === check),
		counts: Object.fromEntries(names.map((name) => [name, findings.countOf(name)])),
		still_indexing: wiki.host.metadata.pending() || undefined,
	};
}

function issuesAt(wiki: Wiki, findings: Findings, given: string): readonly Issue[] {
	const { files } = wiki.manifest;
	const path = files.spellingOf(parseAddress(wiki, given).path);

	if (path !== undefined && files.hasFolder(path)) {
		return findings.all().filter((issue) => isInside(issue.path, path));
	}

	return findings.of(findFile(wiki, given).id);
}
