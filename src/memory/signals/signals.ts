import type { Draft } from "../../changes/draft";
import { tidyLines } from "../../markdown/lines";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { joinPath, stemOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { changeMemory } from "../change-memory";
import type { GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { withProperties } from "../notes/format";
import { checkLength } from "../notes/lengths";
import { checkInSight, NoteFolder, rewrite } from "../notes/note-folder";
import {
	EVERYONE,
	isAcknowledgedBy,
	isFor,
	isSameAgent,
	isWaitingFor,
	readSignalNote,
	signalText,
	type Signal,
} from "./signal-note";

const SIGNAL_LIMITS = { to: 160, content: 4_000 } as const;

const FOLDER = new NoteFolder("signals", readSignalNote);

export interface NewSignal {
	/** A client's name. Default: all. */
	readonly to?: string;
	readonly content: string;
}

export async function sendSignal(
	memory: Memory,
	client: string,
	{ to = EVERYONE, content }: NewSignal,
): Promise<Signal & GateReport> {
	checkLength("to", to, SIGNAL_LIMITS.to);
	checkLength("content", content, SIGNAL_LIMITS.content);

	return changeMemory(memory, {
		client,
		action: "send signal",
		input: { from: client, to: to === "*" ? EVERYONE : to, content },

		async plan(draft, input) {
			const path = await freePath(memory, draft);

			const signal = {
				id: stemOf(path),
				...input,
				content: tidyLines(input.content),
				sent: localTimestamp(memory.host.clock),
				acknowledged_by: [],
				path,
			};

			await checkInSight(memory, path);
			await draft.writeText(path, signalText(signal));

			return signal;
		},
	});
}

/** The signals that an agent has yet to acknowledge, in order of path, which is oldest first. */
export async function waitingSignals(memory: Memory, agent: string): Promise<Signal[]> {
	return (await FOLDER.read(memory))
		.filter((note) => isWaitingFor(note, agent))
		.map(({ signal }) => signal);
}

/** All that an agent has sent or been sent, in order of path. */
export async function signalsOf(memory: Memory, agent: string): Promise<Signal[]> {
	return (await FOLDER.read(memory))
		.filter((note) => isFor(note, agent) || isSameAgent(note.signal.from, agent))
		.map(({ signal }) => signal);
}

/** Safe to repeat. Each recipient of a signal acknowledges it for itself. */
export function acknowledgeSignal(
	memory: Memory,
	client: string,
	id: string,
): Promise<{ id: string; acknowledged: true }> {
	return changeMemory(memory, {
		client,
		action: "acknowledge signal",
		input: { agent: client },

		async plan(draft, { agent }) {
			const notes = (await FOLDER.read(memory)).filter(
				(note) => note.signal.id === id && isFor(note, client),
			);

			if (notes.length === 0) {
				throw new SparksError(
					"not_found",
					`No signal to ${client} has the id "${clip(id)}". Take the id from read.`,
				);
			}

			for (const note of notes.filter((each) => !isAcknowledgedBy(each, agent))) {
				const acknowledged_by = [...note.signal.acknowledged_by, agent];

				await rewrite(draft, note, withProperties(note.path, note.text, { acknowledged_by }));
			}

			return { id, acknowledged: true };
		},
	});
}

/** Named for the moment in UTC, so that names sort in the order of sending in any zone. */
async function freePath(memory: Memory, draft: Draft): Promise<string> {
	for (let time = memory.host.clock.now(); ; time++) {
		const name = new Date(time).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
		const path = joinPath(FOLDER.pathIn(memory), `${name}.md`);

		if (!(await draft.read(path))) return path;
	}
}
