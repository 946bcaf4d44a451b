import type { Check } from "./check";
import { ambiguousLinks } from "./checks/ambiguous-links";
import { brokenAnchors } from "./checks/broken-anchors";
import { brokenLinks } from "./checks/broken-links";
import { deadSources } from "./checks/dead-sources";
import { duplicateAliases } from "./checks/duplicate-aliases";
import { duplicatePages } from "./checks/duplicate-pages";
import { invalidFrontmatter } from "./checks/invalid-frontmatter";
import { missingFrontmatter } from "./checks/missing-frontmatter";
import { modifiedSources } from "./checks/modified-sources";
import { orphans } from "./checks/orphans";
import { secrets } from "./checks/secrets";
import { stalePages } from "./checks/stale-pages";
import { thinPages } from "./checks/thin-pages";
import { unindexedPages } from "./checks/unindexed-pages";
import { unusedSources } from "./checks/unused-sources";
import { unverifiedQuotes } from "./checks/unverified-quotes";

/** The gravest first. Each message opens with the words that scripts for yogirk/sparks match. */
export const LINT_CHECKS: readonly Check[] = [
	secrets,
	brokenLinks,
	deadSources,
	invalidFrontmatter,
	brokenAnchors,
	ambiguousLinks,
	missingFrontmatter,
	unverifiedQuotes,
	stalePages,
	modifiedSources,
	duplicateAliases,
	duplicatePages,
	orphans,
	unindexedPages,
	unusedSources,
	thinPages,
];
