import { basename } from "node:path";
import type { CallTool } from "../mcp/tool-call";
import { ALL_PROJECTS, projectName } from "../memory/learnings/project-name";
import { projectOf, type Project } from "./project";

const TAKE_A_PROJECT = ["sparks_learn", "sparks_find", "sparks_recall"];

/** Gives calls the project of the working folder, which the plugin has no way to know. */
export function inProject(vault: string, call: CallTool): CallTool {
	return (tool, input, caller) => {
		const isObject = typeof (input ?? {}) === "object" && !Array.isArray(input);
		const project =
			TAKE_A_PROJECT.includes(tool) && isObject ? projectOf(process.cwd(), vault) : undefined;
		const given = Object(input) as Record<string, unknown>;

		return call(
			tool,
			project && means(given.project, project) ? { ...given, project: project.name } : input,
			caller,
		);
	};
}

/** An agent knows its project by the folder, or by the end of the remote. */
function means(given: unknown, { name, root }: Project): boolean {
	if (typeof given !== "string") return given === undefined || given === null;

	const wanted = projectName(given);

	return (
		wanted !== ALL_PROJECTS &&
		(wanted === "" || `/${name}`.endsWith(`/${wanted}`) || wanted === projectName(basename(root)))
	);
}
