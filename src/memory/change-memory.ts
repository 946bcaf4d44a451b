import type { Draft } from "../changes/draft";
import type { ChangeOrigin, Edit } from "../changes/edit";
import { guardOwnWords } from "../changes/own-words";
import { SparksError } from "../vault/errors";
import { describeSize, LIMITS } from "../vault/limits";
import { checkPath, checkPortableName, isInside, isNote } from "../vault/paths";
import { admit, type GateReport, type Policy } from "./gate/gate";
import type { Memory } from "./memory";

export interface MemoryChange<Input, Result> extends ChangeOrigin {
	/** Everything from outside the vault that the change may write, as plain JSON values. */
	readonly input: Input;
	readonly policy?: Policy;
	/** It sees the input only as the gate lets it through. */
	plan(draft: Draft, input: Input): Promise<Result>;
}

/** The only way to write memory. */
export async function changeMemory<Input, Result extends object>(
	memory: Memory,
	change: MemoryChange<Input, Result>,
): Promise<Result & GateReport> {
	const { value, report } = await admit(change.input, change.policy);

	const { result } = await memory.writer.apply({
		client: change.client,
		action: change.action,
		guards: [(edit) => checkEdit(memory, edit), guardOwnWords],
		plan: (draft) => change.plan(draft, value),
	});

	return { ...result, ...report };
}

function checkEdit({ profile, manifest }: Memory, { path, before, after }: Edit): void {
	if (!isInside(checkPath(path), profile.memory_folder) || !isNote(path)) {
		throw new SparksError("forbidden", `${path} is not a note in ${profile.memory_folder}/.`);
	}

	if (after && after.length > LIMITS.noteBytes) {
		throw new SparksError(
			"too_large",
			`${path} would be ${describeSize(after.length)}, over the limit of ${describeSize(LIMITS.noteBytes)}. Save less.`,
		);
	}

	if (before) return;

	const taken = manifest.files.spellingOf(path) ?? path;

	path.split("/").forEach(checkPortableName);

	if (taken !== path) {
		throw new SparksError(
			"conflict",
			`${taken} differs from ${path} only in case. Use that spelling.`,
		);
	}
}
