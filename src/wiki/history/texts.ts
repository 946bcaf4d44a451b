import type { KeptEdit } from "../../changes/history/kept-edit";
import type { Step } from "../../changes/history/timeline";
import type { Wiki } from "../wiki";

/** The edits of these steps. A new text that was not kept is sought wherever else it may be. */
export async function textsOf(
	{ writer: { history }, tracker }: Wiki,
	steps: readonly Step[],
): Promise<Map<Step, KeptEdit>> {
	const edits = await history.editsOf(steps);
	const timeline = await history.timeline();
	const successors = new Map<Step, Step>();

	for (const [step, edit] of edits) {
		if (!edit.after || edit.after.bytes) continue;

		const { hash } = edit.after;
		const bytes = await tracker.texts.get(hash);
		const next = timeline.stepsOf(step.path).find(({ before }) => before === hash);

		if (bytes) edits.set(step, { ...edit, after: { hash, bytes } });
		else if (next) successors.set(step, next);
	}

	const later = await history.editsOf([...successors.values()]);

	for (const [step, next] of successors) {
		const [edit, successor] = [edits.get(step), later.get(next)];

		if (edit && successor && !successor.omitted)
			edits.set(step, { ...edit, after: successor.before });
	}

	return edits;
}
