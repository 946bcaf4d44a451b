import { ignoreFinding, stopIgnoring } from "../../operations/ignore";
import { stemOf } from "../../vault/paths";
import type { Ignored } from "../../wiki/lint/ignore";
import type { Issue } from "../../wiki/lint/issue";
import { announce } from "../notices";
import { PERSON, type Workbench } from "../person";

export async function ignoreIssue(
	{ engine }: Workbench,
	{ path, check, target }: Pick<Issue, "path" | "check" | "target">,
): Promise<void> {
	const result = await engine.run(ignoreFinding, { path, check, target }, PERSON);

	announce(`Ignored in ${stemOf(path)}. The Lint tab lists it under “Ignored”.`, result);
}

export async function restoreIssue({ engine }: Workbench, { path, item }: Ignored): Promise<void> {
	const result = await engine.run(stopIgnoring, { path, item }, PERSON);

	announce(`No longer ignored in ${stemOf(path)}.`, result);
}
