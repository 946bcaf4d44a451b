import type { CallTool } from "../../mcp/tool-call";
import { ALL_PROJECTS } from "../../memory/learnings/project-name";
import { person } from "../../operations/operation";
import { toFailure } from "../../vault/errors";
import { noteSave } from "../connect/connections";
import { importTranscript } from "../transcripts/import-transcript";
import { agentOf, choicesFor } from "./hook";
import type { HookHost } from "./hosts";

/** What the end of a session starts. The outcome is kept for the next session's start to show. */
export async function saveSession(
	file: string,
	vault: { readonly root: string; readonly call: CallTool },
	{ host, project }: { host: HookHost; project?: string },
): Promise<void> {
	const hook = { host, root: vault.root };
	const time = new Date().toISOString();

	try {
		const { path, distilled } = await importTranscript(file, vault, person(agentOf(hook)), {
			project: project === ALL_PROJECTS ? undefined : project,
			distill: choicesFor(hook)?.add_facts ? "add" : "propose",
		});

		noteSave(host.id, { time, path, proposed: distilled?.proposals.length });
	} catch (error) {
		const failure = toFailure(error);

		// A session in which nothing was said has an empty transcript, or none.
		if (failure.code !== "not_found" && failure.turns !== 0)
			noteSave(host.id, { time, error: failure.error });
	}
}
