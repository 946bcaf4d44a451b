import { messageOf } from "../../vault/errors";
import type { Git } from "../../vault/host";
import { AGENT_FILES } from "../contract/agents";
import { contractBlockIn } from "../contract/contract-block";
import { peekText } from "../pages/peek";
import type { Wiki } from "../wiki";
import { SKIPPED, type CommitResult } from "./results";

export interface RepositoryResult extends CommitResult {
	/** `possible` means that there is no repository, and `git: true` would make one. */
	readonly repository: "created" | "exists" | "possible" | "unavailable";
}

const OFFERS = {
	"no-git": "unavailable",
	none: "possible",
	empty: "exists",
	present: "exists",
} as const;

export async function offerRepository({ host }: Wiki): Promise<RepositoryResult> {
	const found = await host.git?.repository().catch(() => undefined);

	return { repository: OFFERS[found ?? "no-git"] };
}

/**
 * Makes a repository unless the vault is in one. Its first commit holds the wiki as it stands, so
 * that later ones show only what changed.
 *
 * @param written What init has just written, which may be outside the wiki.
 */
export async function makeRepository(
	wiki: Wiki,
	written: readonly string[],
): Promise<RepositoryResult> {
	const { git } = wiki.host;

	if (!git) return { repository: "unavailable", commit_skipped: SKIPPED.noDesktop };

	return makeWith(wiki, git, written).catch((error: unknown) => ({
		repository: "unavailable",
		commit_skipped: messageOf(error),
	}));
}

async function makeWith(
	wiki: Wiki,
	git: Git,
	written: readonly string[],
): Promise<RepositoryResult> {
	const found = await git.repository();

	if (found === "no-git") return { repository: "unavailable", commit_skipped: SKIPPED.noGit };
	if (found === "none") await git.create();

	const paths =
		found === "present" ? written : [...written, ...wikiFiles(wiki), ...(await agentFiles(wiki))];

	return {
		repository: found === "none" ? "created" : "exists",
		...(await wiki.committer.commitFiles(paths, "init: set up the wiki")),
	};
}

/** Private notes are the person's to commit, and so is a file too large for Sparks to read. */
function wikiFiles({ manifest }: Wiki): string[] {
	return manifest.files
		.all()
		.filter(({ role, problem }) => role !== "other" && role !== "ignored" && problem === null)
		.map(({ path }) => path);
}

/** Those that an earlier init wrote our contract into. */
async function agentFiles(wiki: Wiki): Promise<string[]> {
	const paths = [...new Set(Object.values(AGENT_FILES))];
	const texts = await Promise.all(paths.map((path) => peekText(wiki, path).catch(() => "")));

	return paths.filter((_, index) => contractBlockIn(texts[index] ?? ""));
}
