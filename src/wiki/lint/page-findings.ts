import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import type { Wiki } from "../wiki";
import { LINT_CHECKS } from "./checks";
import { lintWiki } from "./lint";
import { type PlacedIssue, placeIssues } from "./places";

/** An editor with more marks than this would be no help, and slow to draw. */
const MOST_FINDINGS = 1_000;

export interface PageFindings {
	/** What the extents count in: the note as it was linted, with LF endings. Empty with no findings. */
	readonly text: string;
	/** The gravest check first. */
	readonly findings: readonly PlacedIssue[];
	/** How many more there are. */
	readonly omitted: number;
}

export const NO_FINDINGS: PageFindings = { text: "", findings: [], omitted: 0 };

/** Undefined when the note changed meanwhile. The engine then tells its subscribers so. */
export async function findingsOfPage(wiki: Wiki, path: string): Promise<PageFindings | undefined> {
	const hashNow = (): string | null | undefined => wiki.manifest.files.get(path)?.hash;
	const hash = hashNow();

	if (!hash || !wiki.exists || wiki.tracker.profile.problem) return NO_FINDINGS;

	const { issues } = await lintWiki(wiki, {
		checks: LINT_CHECKS,
		includes: (each) => each === path,
	});

	if (hashNow() !== hash) return undefined;
	if (issues.length === 0) return NO_FINDINGS;

	const bytes = await bytesWithHash(wiki, path, hash);
	if (!bytes) return undefined;

	const text = decodeText(bytes).text.replaceAll("\r\n", "\n");
	const ranked = LINT_CHECKS.flatMap(({ name }) => issues.filter(({ check }) => check === name));

	return {
		text,
		findings: await placeIssues(text, ranked.slice(0, MOST_FINDINGS)),
		omitted: Math.max(0, ranked.length - MOST_FINDINGS),
	};
}

async function bytesWithHash(
	{ tracker, host }: Wiki,
	path: string,
	hash: string,
): Promise<Uint8Array | undefined> {
	const seen = await tracker.texts.get(hash);
	if (seen) return seen;

	const bytes = await host.files.read(path);

	return bytes && (await sha256(bytes)) === hash ? bytes : undefined;
}
