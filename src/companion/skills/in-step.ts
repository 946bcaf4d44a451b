import type { CallTool } from "../../mcp/tool-call";
import type { LearnResult } from "../../memory/learnings/learn";
import { followLinks } from "../../node/disk-paths";
import { messageOf } from "../../vault/errors";
import { Queue } from "../../vault/scheduling";
import { clip, listSome } from "../../vault/wording";
import { projectOf, type Project } from "../project";
import { foldersInUse, skillsRoot } from "./layout";
import type { SyncRequest, SyncResult } from "./sync";

export interface LearnedInProject extends LearnResult {
	/** What became of the project's skills, in sentences. Absent when nothing did. */
	readonly skills?: readonly string[];
}

/** The project of a folder, rooted where its skills are or would go. */
export function skillsProject(folder: string, vault: string): Project | undefined {
	const project = projectOf(folder, vault);

	return (
		project && { ...project, root: skillsRoot(followLinks(folder) ?? project.root, project.root) }
	);
}

/** Around an approved `learn`, takes in the team's changes first and writes the skills after. */
export function keepingSkillsInStep(vault: string, call: CallTool): CallTool {
	const queue = new Queue();

	return async (tool, input, caller) => {
		const { approved, project: named } = Object(input) as Record<string, unknown>;
		const saves = tool === "sparks_learn" && /^true$/i.test(String(approved));
		const mayLearn = caller.access === "write" && caller.toolSets.includes("memory");
		const project = saves && mayLearn ? skillsProject(process.cwd(), vault) : undefined;
		const folders = project && project.name === named ? foldersInUse(project.root) : [];

		if (!project || folders.length === 0) return call(tool, input, caller);

		const { syncSkills } = await import("./sync");

		// Trouble with the skills must not cost the learning.
		const sync = (send: SyncRequest["send"]): Promise<string[]> =>
			syncSkills((name, given) => call(name, given, caller), { project, folders, send }).then(
				newsOf,
				(error: unknown) => [`The skills are not in step: ${clip(messageOf(error), 300)}`],
			);

		return queue.run(async (): Promise<LearnedInProject> => {
			const before = await sync("none");
			const result = (await call(tool, input, caller)) as LearnResult;
			const skills = [...new Set([...before, ...(await sync("changed"))])];

			return skills.length > 0 ? { ...result, skills } : result;
		});
	};
}

function newsOf({ imported, updated, merged, written, skipped }: SyncResult): string[] {
	const line = (opening: string, items: readonly string[]): string[] =>
		items.length > 0 ? [`${opening}: ${listSome(items)}`] : [];

	return [
		...line("Taken in from the project", [...imported, ...updated]),
		...line("Changed both in the project and in the vault, so check the merged text", merged),
		...line("Written, to be committed", written),
		...line(
			"Skipped",
			skipped.map(({ name, reason }) => `${name} (${clip(reason)})`),
		),
	];
}
