import type { Draft } from "../../changes/draft";
import { SparksError } from "../../vault/errors";
import type { Layout } from "../../vault/layout";
import { isHidden, isNote } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import type { Wiki } from "../wiki";
import { AGENT_FILES, type Agent, type AgentFileResult } from "./agents";
import { contractFor } from "./contract";
import {
	contractBlockIn,
	hasGoContract,
	isEdited,
	withContract,
	withoutGoContract,
} from "./contract-block";

/** The house rules change often, so they are pointed to and not copied. */
const REACHING_SPARKS = `## Before you start

Call \`sparks_describe\` with the topic \`rules\` for the person's house rules, which outrank the above. If you have a shell but no Sparks tools, \`sparks call TOOL 'JSON'\` runs any of them.`;

export interface AgentFileRequest {
	readonly agent: Agent;
	/** Also take out the contract that yogirk/sparks wrote. */
	readonly force: boolean;
	/** The vault's shape once this change is made. */
	readonly layout: Layout;
}

export interface PlannedAgentFile {
	readonly file: AgentFileResult;
	readonly warnings: readonly string[];
}

/** Plans the contract's block in an agent's instruction file. All around it stays as it is. */
export async function planAgentFile(
	wiki: Wiki,
	draft: Draft,
	{ agent, force, layout }: AgentFileRequest,
): Promise<PlannedAgentFile> {
	const path = await locate(wiki, AGENT_FILES[agent], layout);
	const before = await draft.readText(path);
	const kept = force ? withoutGoContract(before ?? "") : (before ?? "");
	const block = contractBlockIn(kept);

	const after = await withContract(kept, `${contractFor(wiki, layout)}\n\n${REACHING_SPARKS}\n`);
	const dropsText = kept !== (before ?? "") || (block !== undefined && (await isEdited(block)));
	const backup = dropsText && after !== before ? await planBackup(draft, path) : undefined;

	await draft.writeText(path, after);

	const warnings = [
		backup &&
			`Text in ${path} was replaced. If any of it was yours, copy it from ${backup} to outside the markers.`,
		hasGoContract(after) &&
			`${path} also holds the contract of yogirk/sparks, which disagrees with this one. Run init again with force to take it out.`,
		layout.roleOf(path) === "page" &&
			`${path} stands among the pages, and so counts as one. Add it to rules in ${PROFILE_PATH}.`,
	];

	return {
		file: { path, outcome: outcomeOf(before, after, dropsText || block !== undefined), backup },
		warnings: warnings.flatMap((warning) => warning || []),
	};
}

/** People often link CLAUDE.md to AGENTS.md. The link stays, and its target gets the contract. */
async function locate({ host, manifest }: Wiki, name: string, layout: Layout): Promise<string> {
	const spelling = manifest.files.spellingOf(name) ?? name;

	if (spelling !== name) {
		throw new SparksError(
			"conflict",
			`${spelling} differs from ${name} only in case, so on most devices they are one file. Rename it, then try again.`,
		);
	}

	const path = await host.files.locate(name);

	if (path === name || (path !== undefined && isFreeNote(path, layout))) return path;

	throw new SparksError(
		"forbidden",
		`${name} is a symbolic link to ${path ?? "a file outside the vault"}, where Sparks does not write instructions. Replace the link with a file, or paste in the output of describe yourself.`,
	);
}

/** A note that has no other job in the wiki. */
function isFreeNote(path: string, layout: Layout): boolean {
	if (Object.values(AGENT_FILES).includes(path)) return true;

	return isNote(path) && !isHidden(path) && layout.owningRoleOf(path) === "other";
}

async function planBackup(draft: Draft, path: string): Promise<string> {
	for (let number = 1; ; number++) {
		const backup = number === 1 ? `${path}.bak` : `${path}.${number}.bak`;

		if (await draft.read(backup)) continue;

		await draft.write(backup, await draft.read(path));

		return backup;
	}
}

function outcomeOf(
	before: string | undefined,
	after: string,
	hadContract: boolean,
): AgentFileResult["outcome"] {
	if (before === undefined) return "created";
	if (before === after) return "unchanged";

	return hadContract ? "refreshed" : "added";
}
