import { existsSync } from "node:fs";
import type { CallTool } from "../../mcp/tool-call";
import { projectName } from "../../memory/learnings/project-name";
import type { DistillResult } from "../../memory/sessions/distill/distill";
import type { SaveResult } from "../../memory/sessions/save";
import type { Caller } from "../../operations/operation";
import { projectOf } from "../project";
import { readTranscript } from "./read-transcript";

interface OpenVault {
	readonly root: string;
	readonly call: CallTool;
}

export interface ImportOptions {
	/** Default: that of the folder in which the transcript says the agent worked. */
	readonly project?: string;
	/** Also look for what the person asked to be remembered, and either propose it or add it. */
	readonly distill?: "propose" | "add";
}

export interface ImportResult extends SaveResult {
	readonly agent: string;
	readonly unreadable_lines?: number;
	readonly distilled?: DistillResult;
}

/**
 * Saves a transcript as a session, through whichever host has the vault. Importing it again adds
 * only what is new. It rejects a file that is missing, compressed or foreign, or has no conversation.
 */
export async function importTranscript(
	file: string,
	vault: OpenVault,
	caller: Caller,
	{ project, distill }: ImportOptions = {},
): Promise<ImportResult> {
	const { id, title, folder, agent, messages, counts } = await readTranscript(file);
	const sessions = (input: object): Promise<unknown> =>
		vault.call("sparks_sessions", input, caller);

	const saved = (await sessions({
		action: "save",
		id,
		title,
		project: project ?? (folder && projectAt(folder, vault)),
		imported_from: agent,
		messages: JSON.stringify(messages),
	})) as SaveResult;

	const distilled =
		distill && (await sessions({ action: "distill", id: saved.id, approved: distill === "add" }));

	return {
		...saved,
		agent,
		redacted: (saved.redacted ?? 0) + counts.redacted || undefined,
		withheld: (saved.withheld ?? 0) + counts.withheld || undefined,
		unreadable_lines: counts.unreadable || undefined,
		distilled: distilled as DistillResult | undefined,
	};
}

/** The folder may have gone, or be on another machine. */
function projectAt(folder: string, { root }: OpenVault): string | undefined {
	return existsSync(folder) ? projectOf(folder, root)?.name : projectName(folder);
}
