import type { Command } from "commander";
import { skillsProject } from "../../companion/skills/in-step";
import {
	AGENT_FOLDERS,
	CLAUDE_FOLDER,
	foldersInUse,
	SHARED_FOLDER,
} from "../../companion/skills/layout";
import type { SyncRequest, SyncResult } from "../../companion/skills/sync";
import { expandHome, realRoot } from "../../node/disk-paths";
import { SparksError } from "../../vault/errors";
import { count } from "../../vault/wording";
import { AT_THE_TERMINAL, openVault } from "../open-vault";
import { optionsOf } from "../options";
import { present, section } from "../output";
import { closingAfter } from "../run-tool";

interface FolderOptions {
	readonly claude?: boolean;
	readonly agents?: boolean;
}

export function addSkills(program: Command): void {
	const skills = program
		.command("skills")
		.description("share a project's learnings with its team, as skills in its repository");

	skills
		.command("export")
		.description("write the project's learnings as skills, after taking in any edits to those")
		.argument("[folder]", "the project (default: the current folder's)", ".")
		.option("--claude", `write ${CLAUDE_FOLDER}, for Claude Code (the default in a new project)`)
		.option("--agents", `write ${SHARED_FOLDER}, for Codex and Gemini CLI`)
		.action((folder: string, _options, command: Command) => sync(folder, "all", command));

	skills
		.command("import")
		.description("take the project's skills that are learnings into the vault, and change none")
		.argument("[folder]", "the project (default: the current folder's)", ".")
		.action((folder: string, _options, command: Command) => sync(folder, "none", command));
}

async function sync(folder: string, send: SyncRequest["send"], command: Command): Promise<void> {
	const options = optionsOf<FolderOptions>(command);
	const { syncSkills } = await import("../../companion/skills/sync");
	const session = await openVault(options);

	const result = await closingAfter(session, () => {
		const project = skillsProject(realRoot(expandHome(folder)), session.root);

		if (!project) {
			throw new SparksError(
				"invalid_input",
				"The vault and the home folder are not projects. Run this in a project's folder, or name that folder.",
			);
		}

		const folders = send === "none" ? AGENT_FOLDERS : foldersToWrite(project.root, options);

		return syncSkills((tool, input) => session.call(tool, input, AT_THE_TERMINAL), {
			project,
			folders,
			send,
		});
	});

	present(result, options.json, resultLines);
	if (result.skipped.length > 0) process.exitCode = 1;
}

/** A folder that is in use is never left behind the other. */
function foldersToWrite(root: string, { claude, agents }: FolderOptions): string[] {
	const wanted = [...foldersInUse(root), claude && CLAUDE_FOLDER, agents && SHARED_FOLDER];
	const folders = AGENT_FOLDERS.filter((folder) => wanted.includes(folder));

	return folders.length > 0 ? folders : [CLAUDE_FOLDER];
}

function resultLines(result: SyncResult): string[] {
	const { project, imported, updated, merged, written, skipped, redacted } = result;
	const takenIn = imported.length + updated.length + merged.length;

	return [
		`${project}: took in ${count(takenIn, "learning")}, wrote ${count(written.length, "file")}.`,
		...section("New in the vault:", imported),
		...section("Updated from their skills:", updated),
		...section("Changed on both sides and merged, so check the text:", merged),
		...section("Written:", written),
		...section("In the registry, but with no skill:", result.rows_without_skills),
		...section(
			"Skipped:",
			skipped.map(({ name, reason }) => `${name}: ${reason}`),
		),
		...(redacted
			? ["", `The skills hold ${count(redacted, "secret")}, which the vault left out.`]
			: []),
	];
}
