import { folderOf } from "../../vault/paths";
import { asName } from "./names";
import { ALL_PROJECTS, projectName } from "./project-name";

/** `top` is the folder of all learnings. */
export function folderFor(top: string, project: string): string {
	return project === ALL_PROJECTS ? top : `${top}/${asName(project)}`;
}

/**
 * Tells whose each learning is. A note whose properties are missing or broken must not thereby
 * reach every project, so it belongs to the project of its folder.
 *
 * @param declared Each note's `project` property, by path.
 * @param asking A project, whose folder is then known for its own even if no note there says so.
 */
export function ownersOf(
	top: string,
	declared: ReadonlyMap<string, string | undefined>,
	asking: string,
): (path: string) => string {
	const ownerOfFolder = (folder: string): string => {
		if (folder === top) return ALL_PROJECTS;

		const beside = [...declared].filter(([path]) => folderOf(path) === folder);
		const named = [...new Set(beside.flatMap(([, project]) => project ?? []))].map(projectName);

		return (
			[asking, ...named].findLast((project) => folderFor(top, project) === folder) ??
			projectName(folder.slice(top.length + 1))
		);
	};

	const owners = new Map<string, string>();

	return (path) => {
		const project = declared.get(path);
		if (project) return projectName(project);

		const folder = folderOf(path);
		const owner = owners.get(folder) ?? ownerOfFolder(folder);

		owners.set(folder, owner);

		return owner;
	};
}
