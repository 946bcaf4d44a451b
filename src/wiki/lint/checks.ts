import type { Check } from "./check";
import { ambiguousLinks } from "./checks/ambiguous-links";
import { brokenAnchors } from "./checks/broken-anchors";
import { brokenLinks } from "./checks/broken-links";
import { deadSources } from "./checks/dead-sources";
import { duplicateAliases } from "./checks/duplicate-aliases";
import { invalidFrontmatter } from "./checks/invalid-frontmatter";
import { missingFrontmatter } from "./checks/missing-frontmatter";
import { orphans } from "./checks/orphans";
import { stalePages } from "./checks/stale-pages";
import { thinPages } from "./checks/thin-pages";
import { unindexedPages } from "./checks/unindexed-pages";
import { unusedSources } from "./checks/unused-sources";
import { unverifiedQuotes } from "./checks/unverified-quotes";

/** The gravest first. Each message opens with the words that scripts for yogirk/sparks match. */
export const LINT_CHECKS: readonly Check[] = [
	brokenLinks,
	deadSources,
	invalidFrontmatter,
	brokenAnchors,
	ambiguousLinks,
	missingFrontmatter,
	unverifiedQuotes,
	stalePages,
	duplicateAliases,
	orphans,
	unindexedPages,
	unusedSources,
	thinPages,
];
