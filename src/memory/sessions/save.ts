import type { Draft } from "../../changes/draft";
import { changeMemory } from "../change-memory";
import { admit, type GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { propertiesIn, withProperties } from "../notes/format";
import { checkInSight } from "../notes/note-folder";
import { labelSession, type Labelling } from "./labels";
import { changesFor, digestOfTurns } from "./new-turns";
import { turnsIn } from "./session-note";
import { sessionAt } from "./stored-sessions";
import { CUT_MARK, isSpoken, turnOf } from "./turn";
import { withTurnsAdded, withTurnsRevised } from "./write-turns";

export type SaveRequest = Omit<Labelling, "agent">;

export interface SaveResult extends GateReport {
	readonly id: string;
	readonly path: string;
	readonly created: boolean;
	readonly turns: number;
	readonly added: number;
	/** How many turns were reworded, were cut for their length, or had no room. Absent at zero. */
	readonly revised?: number;
	readonly cut?: number;
	readonly left_out?: number;
}

export async function saveSession(
	memory: Memory,
	client: string,
	request: SaveRequest,
): Promise<SaveResult> {
	const { importedFrom, messages } = request;

	// Whoever saves can reword their own account, but not a tool's result or a transcript.
	if (!importedFrom) await admit({ ...request, messages: messages.filter(isSpoken) });

	return changeMemory(memory, {
		client,
		action: "save session",
		input: { ...request, agent: importedFrom ?? client },
		policy: "withhold",
		plan: (draft, input) => planSave(memory, draft, input),
	});
}

async function planSave(memory: Memory, draft: Draft, request: Labelling): Promise<SaveResult> {
	const given = request.messages.map(turnOf);
	const { id, path, opening, standing, updated } = await labelSession(memory, request, given);

	await checkInSight(memory, path);

	const old = await draft.readText(path);
	const text = old ?? withProperties(path, "", opening);
	const properties = propertiesIn(path, text);
	const saved = sessionAt(path, properties);
	const noted = turnsIn(text);

	const { added, revised } = changesFor(given, noted, saved);
	const last = noted.reduce((most, { number }) => Math.max(most, number), saved.turns);
	const { text: grown, leftOut } = withTurnsAdded(withTurnsRevised(text, revised), added, last + 1);
	const turns = last + added.length;
	const before =
		revised.size > 0 ? digestOfTurns(noted.map((turn) => revised.get(turn) ?? turn)) : saved.digest;

	const changes = {
		...standing,
		...(grown !== text || leftOut > 0
			? { updated, turns, digest: digestOfTurns(added, before) }
			: {}),
		...(leftOut > 0 ? { left_out: (Number(properties.left_out) || 0) + leftOut } : {}),
	};

	await draft.writeText(path, withProperties(path, grown, changes));

	return {
		id,
		path,
		created: old === undefined,
		turns,
		added: added.length - leftOut,
		revised: revised.size || undefined,
		cut: added.filter((turn) => CUT_MARK.test(turn.text)).length || undefined,
		left_out: leftOut || undefined,
	};
}
